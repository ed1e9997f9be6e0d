import { asc, desc, eq, type SQL } from 'drizzle-orm';
import { brands, type BrandRow } from '#server/brands/brand/schema.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { prepared, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import {
  coveredStanding,
  PURGED,
  UNBILLED,
  uncoveredStanding,
  type SubscriptionWithPlan,
  type Standing,
} from './life-cycle.ts';
import { covers, plans, subscriptions, type SubscriptionRow } from './schema.ts';

const selectCover = prepared(($: Placeholders<{ brandId: number }>, db) =>
  db
    .select({ grace_until: covers.grace_until, subscription: subscriptions, plan: plans })
    .from(covers)
    .leftJoin(subscriptions, eq(subscriptions.id, covers.subscription_id))
    .leftJoin(plans, eq(plans.id, subscriptions.plan_id))
    .where(eq(covers.brand_id, $.brandId)),
);

export interface Cover {
  grace_until: Date | null;
  subscription: SubscriptionRow | null;
  plan: SubscriptionWithPlan['plan'];
}

function standingUnder(cover: Cover | undefined, now: Date): Standing {
  return cover?.subscription
    ? coveredStanding({ subscription: cover.subscription, plan: cover.plan }, now)
    : uncoveredStanding(cover?.grace_until ?? null, now);
}

/** How a brand would stand with billing on. Its cover is kept in order even while billing is off. */
export async function billedStanding(desk: Desk, brandId: number): Promise<Standing> {
  return standingUnder((await selectCover(desk, { brandId }))[0], desk.clock.now());
}

/** Pass the brand's `cover` if it is at hand. */
export async function standingOf(desk: Desk, brand: BrandRow, cover?: Cover): Promise<Standing> {
  if (brand.purged_at) return PURGED;
  if (!desk.config.billing) return UNBILLED;
  return cover ? standingUnder(cover, desk.clock.now()) : billedStanding(desk, brand.id);
}

export function selectSubscriptions({ db }: Desk, which: SQL | undefined): Promise<SubscriptionWithPlan[]> {
  return db
    .select({ subscription: subscriptions, plan: plans })
    .from(subscriptions)
    .leftJoin(plans, eq(plans.id, subscriptions.plan_id))
    .where(which)
    .orderBy(desc(subscriptions.ends_at), asc(subscriptions.id));
}

export async function loadSubscription(desk: Desk, subscriptionId: number): Promise<SubscriptionWithPlan> {
  return theRow(await selectSubscriptions(desk, eq(subscriptions.id, subscriptionId)));
}

/** The paying brand first, then the oldest. */
export async function brandsCoveredBy(
  { db }: Desk,
  { id, paying_brand_id }: SubscriptionRow,
): Promise<BrandRow[]> {
  const rows = await db
    .select({ brand: brands })
    .from(covers)
    .innerJoin(brands, eq(brands.id, covers.brand_id))
    .where(eq(covers.subscription_id, id))
    .orderBy(desc(eq(brands.id, paying_brand_id ?? 0)), asc(brands.id));
  return rows.map(({ brand }) => brand);
}

const NOTHING_TOLD = {
  reminded_day: null,
  told_of_shortfall: false,
  first_warned_at: null,
  last_warned_at: null,
};

/** Call it under the money lock. A new end starts the reminders afresh. */
export async function updateSubscription(
  { db }: Tx,
  { id }: SubscriptionRow,
  changes: Partial<Omit<SubscriptionRow, 'id'>>,
): Promise<SubscriptionRow> {
  const values = changes.ends_at ? { ...NOTHING_TOLD, ...changes } : changes;
  return theRow(await db.update(subscriptions).set(values).where(eq(subscriptions.id, id)).returning());
}
