import { sql } from 'drizzle-orm';
import { boolean, foreignKey, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { BOX_STATES, REFUND_METHODS, REFUND_STATUSES } from '#contracts/commerce/refunds/rules.ts';
import { brands, members } from '#server/brands/brand/schema.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { moment } from '#server/platform/database/columns.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { sales } from '../sales/schema.ts';

export const refunds = pgTable(
  'refunds',
  {
    /** Random, as a restore gives serial numbers out again. */
    id: uuid().primaryKey(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    ticket_id: integer().references(() => tickets.id, { onDelete: 'set null' }),
    /** Null while a restore has lost the sale. */
    sale_id: integer().references(() => sales.id, { onDelete: 'cascade' }),
    /** Finds the sale again after a restore. */
    sale_mark: text().notNull(),
    amount_l: integer().notNull(),
    /** Its share of the sale's `refunded_l`. */
    counted_l: integer().notNull().default(0),
    method: text({ enum: REFUND_METHODS }).notNull(),
    status: text({ enum: REFUND_STATUSES }).notNull(),
    /** A tag that `wordReason` knows, or one of Second Life's. */
    reason: text(),
    transaction_id: text(),
    requested_by: integer().references(() => users.id, { onDelete: 'set null' }),
    decided_by: integer().references(() => users.id, { onDelete: 'set null' }),
    is_within_limit: boolean().notNull().default(false),
    box_id: integer().references(() => devices.id, { onDelete: 'set null' }),
    /** The run of the box's script that it was given to. */
    box_run: uuid(),
    given_at: moment(),
    created_at: moment().notNull(),
  },
  (table) => [
    index().on(table.brand_id, table.created_at),
    index().on(table.brand_id, table.status),
    index().on(table.ticket_id),
    index().on(table.sale_id),
    index('refunds_being_paid')
      .on(table.given_at)
      .where(sql`${table.status} = 'paying'`),
  ],
);
export type RefundRow = typeof refunds.$inferSelect;

/** What each box last said of itself. The ceilings that bind it are those in its script. */
export const refundBoxes = pgTable('refund_boxes', {
  device_id: integer()
    .primaryKey()
    .references(() => devices.id, { onDelete: 'cascade' }),
  state: text({ enum: BOX_STATES }).notNull().default('no_permission'),
  max_refund_l: integer().notNull().default(0),
  max_daily_l: integer().notNull().default(0),
  left_today_l: integer().notNull().default(0),
  /** The number of the first entry in its book that the desk has not heard. */
  heard: integer().notNull().default(0),
  is_caught_up: boolean().notNull().default(true),
});
export type RefundBoxRow = typeof refundBoxes.$inferSelect;

export const refundLimits = pgTable(
  'refund_limits',
  { brand_id: integer().notNull(), user_id: integer().notNull(), limit_l: integer().notNull() },
  (table) => [
    primaryKey({ columns: [table.brand_id, table.user_id] }),
    foreignKey({
      name: 'refund_limits_member_fk',
      columns: [table.brand_id, table.user_id],
      foreignColumns: [members.brand_id, members.user_id],
    }).onDelete('cascade'),
  ],
);
