import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { moment } from '#server/platform/database/columns.ts';
import { brands } from '../brands/schema.ts';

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
