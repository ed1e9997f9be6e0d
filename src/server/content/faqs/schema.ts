import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { brands } from '#server/brands/brand/schema.ts';
import { identity } from '#server/platform/database/columns.ts';

export const faqs = pgTable(
  'faqs',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    question: text().notNull(),
    answer: text().notNull(),
    answer_text: text().notNull(),
    position: integer().notNull(),
  },
  (table) => [index().on(table.brand_id, table.position)],
);
export type FaqRow = typeof faqs.$inferSelect;
