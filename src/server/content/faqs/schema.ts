import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { brands } from '#server/brands/brand/schema.ts';
import { identity, versionsColumn } from '#server/platform/database/columns.ts';
import { topics } from '../topics/schema.ts';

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
    versions: versionsColumn(),
    topic_id: integer().references(() => topics.id, { onDelete: 'set null' }),
    position: integer().notNull(),
  },
  (table) => [index().on(table.brand_id, table.position)],
);
export type FaqRow = typeof faqs.$inferSelect;
