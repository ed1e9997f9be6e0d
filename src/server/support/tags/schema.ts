import { integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { brands } from '#server/brands/brand/schema.ts';
import { moment } from '#server/platform/database/columns.ts';

/** The tags that a brand has used, so that suggesting them never reads its tickets. */
export const brandTags = pgTable(
  'brand_tags',
  {
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    name: text().notNull(),
    used_at: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.brand_id, table.name] })],
);
