import { eq } from 'drizzle-orm';
import { isRunning, TRIAL_BRANDS } from '#contracts/billing/terms.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import type { ActingMember } from '#server/brands/brand/change-brand.ts';
import type { BrandEvent } from '#server/brands/brand/events.ts';
import { brandNotFound, brandsOwnedBy } from '#server/brands/brand/queries.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { conflict, Refusal } from '#server/platform/refusal.ts';
import { lockMoney } from '../wallet/ledger.ts';
import { readSalesTerms } from '../wallet/sales-terms.ts';
import { addDays } from './calendar.ts';
import { coverOf, joinSubscription, leaveSubscription, openSubscription, startGrace } from './cover.ts';
import { coveredStanding, type SubscriptionWithPlan } from './life-cycle.ts';
import { brandsCoveredBy, loadSubscription, selectSubscriptions, updateSubscription } from './queries.ts';
import { subscriptions, trialsTaken, type PlanRow } from './schema.ts';

export const NO_FREE_SLOT =
  'Your plan has no room for another brand. Change to a plan that covers more brands, or renew one that has lapsed.';

export const maxBrands = ({ plan }: SubscriptionWithPlan): number => plan?.max_brands ?? TRIAL_BRANDS;

async function hasRoom(desk: Desk, current: SubscriptionWithPlan): Promise<boolean> {
  return (await brandsCoveredBy(desk, current.subscription)).length < maxBrands(current);
}

/** The owner's running plans that have room for another brand. A trial is only for the brand that it began with. */
export async function freeSlotsOf(
  desk: Desk,
  ownerId: number,
): Promise<(SubscriptionWithPlan & { plan: PlanRow })[]> {
  const free = [];
  for (const current of await selectSubscriptions(desk, eq(subscriptions.owner_id, ownerId))) {
    const { stage } = coveredStanding(current, desk.clock.now());
    if (current.plan && isRunning(stage) && (await hasRoom(desk, current)))
      free.push({ ...current, plan: current.plan });
  }
  return free;
}

export async function hasHadTrial({ db }: Desk, userId: number): Promise<boolean> {
  return (await db.$count(trialsTaken, eq(trialsTaken.user_id, userId))) > 0;
}

/** What would cover a brand that this user created now. Null if they cannot create one. */
export async function coverOnOffer(desk: Desk, userId: number): Promise<'slot' | 'trial' | 'none' | null> {
  if ((await freeSlotsOf(desk, userId)).length > 0) return 'slot';
  if ((await brandsOwnedBy(desk, userId)).length > 0) return null;
  return (await hasHadTrial(desk, userId)) ? 'none' : 'trial';
}

/** Holds the money lock from here on, so that two new brands cannot count on one slot. */
export async function requireRoomForBrand(tx: Tx, userId: number): Promise<void> {
  await lockMoney(tx);
  if (!(await coverOnOffer(tx, userId))) throw new Refusal(403, 'brand_limit', NO_FREE_SLOT);
}

/** Gives a brand that never had cover a free slot, or else its owner's one trial. False if there is neither. */
export async function findFirstCover(tx: Tx, brandId: number, ownerId: number): Promise<boolean> {
  const [slot] = await freeSlotsOf(tx, ownerId);
  if (slot) {
    await joinSubscription(tx, brandId, slot.subscription.id);
    return true;
  }
  if (await hasHadTrial(tx, ownerId)) return false;
  await tx.db.insert(trialsTaken).values({ user_id: ownerId, taken_at: tx.clock.now() });
  const { trial_days, trial_tickets } = await readSalesTerms(tx);
  const trial = await openSubscription(tx, brandId, ownerId, addDays(tx.clock.now(), trial_days));
  await updateSubscription(tx, trial, { began_as_trial: true, trial_tickets });
  return true;
}

export async function takeFreeSlot(
  tx: Tx,
  { brand, user: owner }: ActingMember,
  subscriptionId: number,
): Promise<void> {
  if (brand.purged_at) throw brandNotFound();
  await lockMoney(tx);
  if ((await coverOf(tx, brand.id))?.subscription_id === subscriptionId) return;
  if (!(await freeSlotsOf(tx, owner.id)).some(({ subscription }) => subscription.id === subscriptionId)) {
    throw conflict('You have no such plan with a free slot.', 'no_free_slot');
  }
  await joinSubscription(tx, brand.id, subscriptionId);
  await recordAudit(tx, { brand, user: owner }, 'money.slot_taken');
}

/** Puts a restored brand back in the slot that it had, unless that is gone. */
export async function regainCover(tx: Tx, brand: BrandRow, ownerId: number): Promise<void> {
  await lockMoney(tx);
  const formerId = (await coverOf(tx, brand.id))?.former_subscription_id;
  if (!formerId) return;
  const former = await loadSubscription(tx, formerId);
  // Warnings of a purge that went out while it was deleted never named it.
  const isOpen = former.subscription.owner_id === ownerId && !former.subscription.first_warned_at;
  if (isOpen && (await hasRoom(tx, former))) await joinSubscription(tx, brand.id, formerId);
  else await startGrace(tx, brand, former);
}

export async function coverNewBrand(tx: Tx, event: BrandEvent): Promise<void> {
  if (event.type === 'created' && tx.config.billing) await findFirstCover(tx, event.brand.id, event.owner.id);
}

/** After a subscription has gone from `former` to a smaller plan, uncovers the brands that no longer fit. */
export async function shedBrands(tx: Tx, former: SubscriptionWithPlan): Promise<void> {
  const current = await loadSubscription(tx, former.subscription.id);
  for (const brand of (await brandsCoveredBy(tx, current.subscription)).slice(maxBrands(current))) {
    await leaveSubscription(tx, brand.id);
    await startGrace(tx, brand, former);
  }
}
