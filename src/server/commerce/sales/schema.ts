import { sql } from 'drizzle-orm';
import {
  check,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { SALE_SOURCES } from '#contracts/commerce/sales/rules.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { productNames, products } from '../products/schema.ts';

/** An avatar who paid for something or was given it. A buyer is not a customer until they come to the desk. */
export const buyers = pgTable(
  'buyers',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    /** Null while only the name is known, and after an erasure. */
    uuid: uuid(),
    name: text().notNull(),
    /** The name in one spelling. Null after an erasure. */
    username: text(),
    /** Keyed hashes of an erased buyer's UUID and names, by which their old sales are known when they are reported again. */
    erased_marks: text().array().notNull().default([]),
    erased_at: moment(),
    created_at: moment().notNull(),
  },
  (table) => [
    unique().on(table.brand_id, table.uuid),
    index().on(table.brand_id, table.username),
    index('buyers_erased')
      .on(table.brand_id)
      .where(sql`${table.erased_at} is not null`),
    uniqueIndex('buyers_by_name_alone')
      .on(table.brand_id, table.username)
      .where(sql`${table.uuid} is null`),
  ],
);
export type BuyerRow = typeof buyers.$inferSelect;

const SALE_CHANNELS = ['marketplace', 'in_world'] as const;
const ID_ISSUERS = ['marketplace', 'caspervend'] as const;

export const sales = pgTable(
  'sales',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    name_id: integer()
      .notNull()
      .references(() => productNames.id),
    payer_id: integer()
      .notNull()
      .references(() => buyers.id),
    recipient_id: integer()
      .notNull()
      .references(() => buyers.id),
    price_l: integer().notNull(),
    refunded_l: integer().notNull().default(0),
    source: text({ enum: SALE_SOURCES }).notNull(),
    /** Every way by which it has been reported. Two reports by one way are the same sale only in files of two layouts. */
    ways: text().array().notNull(),
    channel: text({ enum: SALE_CHANNELS }),
    reference: text(),
    /** A keyed hash in place of `reference`, once the payer is erased. */
    reference_mark: text(),
    /** Whose numbering `reference` follows, where that is known. */
    issuer: text({ enum: ID_ISSUERS }),
    sold_at: moment().notNull(),
  },
  (table) => [
    index().on(table.brand_id, table.sold_at),
    index().on(table.brand_id, table.reference),
    index().on(table.payer_id, table.sold_at),
    index().on(table.recipient_id, table.name_id),
    index().on(table.name_id, table.sold_at),
    check('sales_refunds_within_price', sql`${table.refunded_l} between 0 and ${table.price_l}`),
  ],
);
export type SaleRow = typeof sales.$inferSelect;

/** Each report that has been counted, by its way and its id there. */
export const saleKeys = pgTable(
  'sale_keys',
  {
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    key: text().notNull(),
    sale_id: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.brand_id, table.key] })],
);

/** What a ticket is about. With a sale, the product is that sale's. */
export const ticketProducts = pgTable(
  'ticket_products',
  {
    ticket_id: integer()
      .primaryKey()
      .references(() => tickets.id, { onDelete: 'cascade' }),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    product_id: integer()
      .notNull()
      .references(() => products.id, { onDelete: 'cascade' }),
    sale_id: integer().references(() => sales.id, { onDelete: 'set null' }),
  },
  (table) => [index().on(table.brand_id), index().on(table.product_id), index().on(table.sale_id)],
);
