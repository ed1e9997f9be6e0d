import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { products } from '#server/commerce/products/schema.ts';
import { topics } from '../topics/schema.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { identity, moment, versionsColumn } from '#server/platform/database/columns.ts';

export const categories = pgTable(
  'article_categories',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    name: text().notNull(),
    description: text(),
    is_active: boolean().notNull().default(true),
    position: integer().notNull(),
    created_at: moment().notNull(),
  },
  (table) => [index().on(table.brand_id)],
);
export type CategoryRow = typeof categories.$inferSelect;

export const articles = pgTable(
  'articles',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    category_id: integer()
      .notNull()
      .references(() => categories.id),
    title: text().notNull(),
    content: text().notNull(),
    content_text: text().notNull(),
    versions: versionsColumn(),
    tags: text().array().notNull(),
    search_text: text().notNull(),
    is_active: boolean().notNull().default(true),
    is_public: boolean().notNull().default(false),
    topic_id: integer().references(() => topics.id, { onDelete: 'set null' }),
    product_id: integer().references(() => products.id, { onDelete: 'set null' }),
    position: integer().notNull(),
    created_at: moment().notNull(),
    updated_at: moment().notNull(),
  },
  (table) => [index().on(table.brand_id), index().on(table.category_id), index().on(table.product_id)],
);
export type ArticleRow = typeof articles.$inferSelect;
