import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { PERIODS, type Period } from '#contracts/billing/terms.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';
import { ledgerEntries } from '../wallet/schema.ts';

export const plans = pgTable(
  'plans',
  {
    id: identity(),
    name: text().notNull(),
    description: text().notNull(),
    monthly_price_l: integer().notNull(),
    max_brands: integer().notNull(),
    max_tickets: integer(),
    perks: jsonb().$type<string[]>().notNull(),
    popular: boolean().notNull(),
    offered: boolean().notNull(),
    is_vip: boolean().notNull().default(false),
  },
  (table) => [
    uniqueIndex('plans_one_vip')
      .on(table.is_vip)
      .where(sql`${table.is_vip}`),
  ],
);
export type PlanRow = typeof plans.$inferSelect;

/** Time that was bought, at the price that it was bought for. After a change of plan, `months` has a fraction. */
export interface PaidSpan {
  from: string;
  months: number;
  monthly_price_l: number;
}

/** A price that the owner knows of, and from when auto-renewal may charge it. */
export interface KnownPrice {
  period: Period;
  amount_l: number;
  from: string;
}

/** What a subscription was before a purchase, for the day that this is reversed. */
export interface Replaced {
  plan_id: number | null;
  ends_at: string;
  paid_spans: PaidSpan[];
  known_prices: KnownPrice[];
}

export const subscriptions = pgTable(
  'subscriptions',
  {
    id: identity(),
    owner_id: integer()
      .notNull()
      .references(() => users.id),
    /** Null on a trial. */
    plan_id: integer().references(() => plans.id),
    /** While it is VIP, `ends_at` and `paid_spans` run on unseen, for the day that it goes back to this plan. */
    plan_before_vip: integer().references(() => plans.id),
    ends_at: moment().notNull(),
    paid_spans: jsonb().$type<PaidSpan[]>().notNull().default([]),
    /** What a renewal buys: the period first bought, until it is set to another. Null if nothing was ever paid. */
    period: text({ enum: PERIODS }),
    /** Null while it covers no brand. */
    paying_brand_id: integer().references(() => brands.id),
    auto_renews: boolean().notNull().default(false),
    known_prices: jsonb().$type<KnownPrice[]>().notNull().default([]),
    began_as_trial: boolean().notNull().default(false),
    /** As the operator's terms were when the trial began. */
    trial_tickets: integer().notNull().default(5),
    // What its people have been told about `ends_at`.
    reminded_day: integer(),
    told_of_shortfall: boolean().notNull().default(false),
    first_warned_at: moment(),
    last_warned_at: moment(),
  },
  (table) => [index().on(table.owner_id), index().on(table.ends_at)],
);
export type SubscriptionRow = typeof subscriptions.$inferSelect;

/** Apart from `brands`, so that changing a subscription never waits for the lock of each brand that it covers. */
export const covers = pgTable(
  'covers',
  {
    brand_id: integer()
      .primaryKey()
      .references(() => brands.id),
    subscription_id: integer().references(() => subscriptions.id),
    /** Where a deleted brand goes back to if it is restored. */
    former_subscription_id: integer().references(() => subscriptions.id),
    /** Set while an uncovered brand is in its grace, and until its people are told that this has ended. */
    grace_until: moment(),
    had_grace: boolean().notNull().default(false),
  },
  (table) => [index().on(table.subscription_id)],
);
export type CoverRow = typeof covers.$inferSelect;

/** A user's row outlives their account, so this is remembered for the avatar. */
export const trialsTaken = pgTable('trials_taken', {
  user_id: integer()
    .primaryKey()
    .references(() => users.id),
  taken_at: moment().notNull(),
});

export const purchases = pgTable(
  'purchases',
  {
    id: identity(),
    subscription_id: integer()
      .notNull()
      .references(() => subscriptions.id),
    /** The brand at which it was made. */
    brand_id: integer()
      .notNull()
      .references(() => brands.id),
    entry_id: integer()
      .unique()
      .references(() => ledgerEntries.id),
    kind: text({ enum: ['subscribe', 'extend', 'change', 'renewal', 'vip'] }).notNull(),
    tier_name: text().notNull(),
    payment_period: text({ enum: [...PERIODS, 'vip'] }).notNull(),
    amount_paid_l: integer().notNull(),
    paid_until: moment(),
    /** Null if it opened the subscription, or was made under release 0.1.0. */
    replaced: jsonb().$type<Replaced>(),
    reversal_id: integer()
      .unique()
      .references(() => ledgerEntries.id),
    created_at: moment().notNull(),
  },
  (table) => [index().on(table.subscription_id), index().on(table.brand_id)],
);

export type PurchaseRow = typeof purchases.$inferSelect;

/** Counted as tickets are opened, so deleting one gives nothing back. */
export const ticketUsage = pgTable(
  'ticket_usage',
  {
    subscription_id: integer()
      .notNull()
      .references(() => subscriptions.id),
    /** `trial`, or a month such as `2027-03`. */
    term: text().notNull(),
    used: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.subscription_id, table.term] })],
);
