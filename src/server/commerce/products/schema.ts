import { sql } from 'drizzle-orm';
import { bigint, index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { brands } from '#server/brands/brand/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';

export const products = pgTable(
  'products',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    name: text().notNull(),
    group: text('group_name').notNull().default(''),
    notice: text().notNull().default(''),
    noticed_at: moment(),
    created_at: moment().notNull(),
  },
  (table) => [
    index().on(table.brand_id),
    index('products_with_notice')
      .on(table.brand_id, table.noticed_at)
      .where(sql`${table.notice} <> ''`),
  ],
);
export type ProductRow = typeof products.$inferSelect;

/** Every name that a product goes by. A sale points at the name that it came under, so a merge moves only these. */
export const productNames = pgTable(
  'product_names',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    product_id: integer()
      .notNull()
      .references(() => products.id, { onDelete: 'cascade' }),
    /** As `productKey` spells it. */
    key: text().notNull(),
    sales: integer().notNull().default(0),
    revenue_l: bigint({ mode: 'number' }).notNull().default(0),
    last_sold_at: moment(),
  },
  (table) => [unique().on(table.brand_id, table.key), index().on(table.product_id)],
);
export type ProductNameRow = typeof productNames.$inferSelect;
