import { index, integer, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { identity, moment } from '#server/platform/database/columns.ts';
import { brands } from '../brands/schema.ts';

/** An avatar as one brand knows it. */
export const customers = pgTable(
  'customers',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    avatar_uuid: uuid().notNull(),
    avatar_name: text().notNull(),
    created_at: moment().notNull(),
  },
  (table) => [unique().on(table.brand_id, table.avatar_uuid)],
);
export type CustomerRow = typeof customers.$inferSelect;

/** Who vouched for the avatar: the brand's kiosk, which can claim anything, or an IM that the relay sent. */
const VOUCHERS = ['kiosk', 'relay'] as const;
export type Voucher = (typeof VOUCHERS)[number];

const grant = {
  customer_id: integer()
    .notNull()
    .references(() => customers.id, { onDelete: 'cascade' }),
  vouched_by: text({ enum: VOUCHERS }).notNull(),
  expires_at: moment().notNull(),
};

export const customerLinks = pgTable(
  'customer_links',
  { hash: text().primaryKey(), ticket_id: integer(), ...grant },
  (table) => [index().on(table.customer_id), index().on(table.expires_at)],
);

export const customerSessions = pgTable(
  'customer_sessions',
  { id: uuid().primaryKey().defaultRandom(), ...grant },
  (table) => [index().on(table.customer_id), index().on(table.expires_at)],
);
