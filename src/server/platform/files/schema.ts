import { gt, isNull, or, sql, type SQL } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { brands } from '#server/brands/brand/schema.ts';
import type { Clock } from '../clock.ts';
import { moment } from '../database/columns.ts';

const TEXT_KINDS = ['faq', 'article'] as const;
export type TextKind = (typeof TEXT_KINDS)[number];

export const files = pgTable(
  'files',
  {
    key: text().primaryKey(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id),
    original_name: text().notNull(),
    content_type: text().notNull(),
    bytes: integer().notNull(),
    is_public: boolean().notNull(),
    /** Set for an image that was uploaded for a rich text, which no other kind of record may then hold. */
    for_text: text({ enum: TEXT_KINDS }),
    /** Set while no record holds the file: until it is kept, and once it is discarded. */
    discard_at: moment(),
  },
  (table) => [
    index().on(table.brand_id),
    index('files_to_discard')
      .on(table.discard_at)
      .where(sql`${table.discard_at} is not null`),
  ],
);

/** What a record keeps of each of its files. */
export interface StoredFile {
  key: string;
  originalName: string;
}

export const isServed = ({ clock }: { clock: Clock }): SQL | undefined =>
  or(isNull(files.discard_at), gt(files.discard_at, clock.now()));
