import { eq } from 'drizzle-orm';
import { isRunning, LAPSE_DAYS } from '#contracts/billing/terms.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { lockMoney } from '../wallet/ledger.ts';
import { addDays } from './calendar.ts';
import { withoutRises } from './known-prices.ts';
import { coveredStanding, type SubscriptionWithPlan } from './life-cycle.ts';
import { announceSubscription, tellEachPayerOnce, tellPayers } from './notices.ts';
import { billedStanding, brandsCoveredBy, loadSubscription, updateSubscription } from './queries.ts';
import { covers, subscriptions, type CoverRow, type SubscriptionRow } from './schema.ts';

export async function coverOf({ db }: Desk, brandId: number): Promise<CoverRow | undefined> {
  return (await db.select().from(covers).where(eq(covers.brand_id, brandId)))[0];
}

export async function saveCover({ db }: Tx, brand_id: number, changes: Partial<CoverRow>): Promise<void> {
  await db
    .insert(covers)
    .values({ ...changes, brand_id })
    .onConflictDoUpdate({ target: covers.brand_id, set: changes });
}

/** Takes a brand out of its subscription, and returns that. No other brand's balance starts paying unasked. */
export async function leaveSubscription(tx: Tx, brandId: number): Promise<SubscriptionWithPlan | null> {
  await lockMoney(tx);
  const { current } = await billedStanding(tx, brandId);
  if (!current) return null;
  const { subscription } = current;
  await saveCover(tx, brandId, { subscription_id: null, former_subscription_id: subscription.id });
  if (subscription.paying_brand_id === brandId) {
    const [next] = await brandsCoveredBy(tx, subscription);
    await updateSubscription(tx, subscription, { paying_brand_id: next?.id ?? null, auto_renews: false });
    if (subscription.auto_renews && tx.config.billing) {
      await tellEachPayerOnce(tx, subscription, {
        kind: 'billing.payer_left',
        values: {},
        severity: 'warning',
      });
    }
  }
  await announceSubscription(tx, subscription);
  return current;
}

export async function joinSubscription(
  tx: Tx,
  brandId: number,
  subscriptionId: number,
): Promise<SubscriptionRow> {
  await leaveSubscription(tx, brandId);
  await saveCover(tx, brandId, {
    subscription_id: subscriptionId,
    former_subscription_id: null,
    grace_until: null,
  });
  const { subscription } = await loadSubscription(tx, subscriptionId);
  const joined = await updateSubscription(tx, subscription, {
    paying_brand_id: subscription.paying_brand_id ?? brandId,
  });
  await announceSubscription(tx, joined);
  return joined;
}

/** Covers a brand with a new subscription that has no plan yet, and so is a trial until it gets one. */
export async function openSubscription(
  tx: Tx,
  brandId: number,
  owner_id: number,
  ends_at: Date,
): Promise<SubscriptionRow> {
  const { id } = theRow(await tx.db.insert(subscriptions).values({ owner_id, ends_at }).returning());
  return joinSubscription(tx, brandId, id);
}

/** For a brand that has lost `former`: seven days, once in its life, and never more than `former` would have given. */
export async function startGrace(tx: Tx, brand: BrandRow, former: SubscriptionWithPlan): Promise<void> {
  if (!tx.config.billing) return;
  const now = tx.clock.now();
  const { stage, graceUntil } = coveredStanding(former, now);

  if ((await coverOf(tx, brand.id))?.had_grace || !isRunning(stage)) {
    return tellPayers(tx, brand, { kind: 'billing.uncovered', values: {}, severity: 'critical' });
  }
  const grace_until = stage === 'grace_period' && graceUntil ? graceUntil : addDays(now, LAPSE_DAYS.grace);
  await saveCover(tx, brand.id, { grace_until, had_grace: true });
  await tellPayers(tx, brand, {
    kind: 'billing.uncovered_in_grace',
    values: { until: grace_until.toISOString() },
    severity: 'warning',
  });
}

/** A subscription that covers only this brand goes with it. Any other stays with the outgoing owner. */
export async function handOverCover(tx: Tx, brand: BrandRow, newOwnerId: number): Promise<void> {
  await lockMoney(tx);
  const { current } = await billedStanding(tx, brand.id);
  if (!current) return;
  if ((await brandsCoveredBy(tx, current.subscription)).length === 1) {
    await updateSubscription(tx, current.subscription, {
      owner_id: newOwnerId,
      auto_renews: false,
      known_prices: withoutRises(current.subscription.known_prices),
    });
    return;
  }
  await leaveSubscription(tx, brand.id);
  await startGrace(tx, brand, current);
}
