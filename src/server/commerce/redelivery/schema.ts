import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { FAILURES, REDELIVERY_STATUSES, REQUESTERS } from '#contracts/commerce/redelivery/rules.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';
import { customers } from '#server/support/customers/schema.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { products } from '../products/schema.ts';
import { sales } from '../sales/schema.ts';

export const redeliverySettings = pgTable('redelivery_settings', {
  brand_id: integer()
    .primaryKey()
    .references(() => brands.id, { onDelete: 'cascade' }),
  self_service_enabled: boolean().notNull(),
  redelivery_url: text().notNull(),
});

/** How far a box has reported its contents. */
export const boxListings = pgTable('box_listings', {
  box_id: integer()
    .primaryKey()
    .references(() => devices.id, { onDelete: 'cascade' }),
  /** The box's own digest of its contents. */
  mark: text().notNull(),
  total: integer().notNull(),
  reported: integer().notNull(),
});

export const boxItems = pgTable(
  'box_items',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    box_id: integer()
      .notNull()
      .references(() => devices.id, { onDelete: 'cascade' }),
    name: text().notNull(),
    /** As `productKey` spells it. */
    key: text().notNull(),
    can_give: boolean().notNull(),
    /** Of the listing that last had it. */
    mark: text().notNull(),
  },
  (table) => [
    unique().on(table.box_id, table.name),
    index().on(table.brand_id, table.key),
    index().on(table.brand_id, table.name),
  ],
);

/** The items that were chosen by hand. They go by name, so a choice outlasts the box that held the item. */
export const itemChoices = pgTable(
  'item_choices',
  {
    product_id: integer()
      .primaryKey()
      .references(() => products.id, { onDelete: 'cascade' }),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    item_name: text().notNull(),
  },
  (table) => [index().on(table.brand_id)],
);

export const redeliveries = pgTable(
  'redeliveries',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    /** What a box remembers it by. It is random, as a restore reuses ids. */
    order_key: uuid().notNull().defaultRandom().unique(),
    requested_by: text({ enum: REQUESTERS }).notNull(),
    /** Whose ticket it came from, or who asked on the portal. */
    customer_id: integer().references(() => customers.id, { onDelete: 'set null' }),
    ticket_id: integer().references(() => tickets.id, { onDelete: 'set null' }),
    sale_id: integer().references(() => sales.id, { onDelete: 'set null' }),
    product_id: integer().references(() => products.id, { onDelete: 'set null' }),
    item_name: text().notNull(),
    /** Null until a box has looked up a recipient who is known by name alone, and after an erasure. */
    recipient_uuid: uuid(),
    recipient_name: text().notNull(),
    status: text({ enum: REDELIVERY_STATUSES }).notNull(),
    failure: text({ enum: FAILURES }),
    /** Until then it may be given without asking whether the recipient is online. */
    ready_until: moment().notNull(),
    /** When a box is next to ask after the recipient. */
    check_at: moment().notNull(),
    /** The box that was last told to give it. */
    box_id: integer().references(() => devices.id, { onDelete: 'set null' }),
    orders: integer().notNull().default(0),
    ordered_at: moment(),
    created_at: moment().notNull(),
    ended_at: moment(),
  },
  (table) => [
    index('redeliveries_open')
      .on(table.brand_id)
      .where(sql`${table.ended_at} is null`),
    index().on(table.brand_id, table.created_at),
    index().on(table.customer_id),
    index().on(table.ticket_id),
    index().on(table.sale_id),
    index().on(table.product_id),
  ],
);
export type RedeliveryRow = typeof redeliveries.$inferSelect;
