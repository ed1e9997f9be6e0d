import { listPrice, periodLabel, type BalanceSource, type Period } from '#contracts/billing/terms.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { plural } from '#contracts/platform/text.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import type { ActingMember } from '#server/brands/brand/change-brand.ts';
import { brandNotFound, ownerOf } from '#server/brands/brand/queries.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { conflict, forbidden, invalid, Refusal } from '#server/platform/refusal.ts';
import { avatarWallet, brandWallet, lockMoney, post } from '../wallet/ledger.ts';
import { readSalesTerms } from '../wallet/sales-terms.ts';
import type { Wallet } from '../wallet/schema.ts';
import { openSubscription } from './cover.ts';
import { afterPaying, pricesOnJoining } from './known-prices.ts';
import type { SubscriptionWithPlan } from './life-cycle.ts';
import { announceSubscription } from './notices.ts';
import { offerFor, type Offer } from './offer.ts';
import { requirePlan } from './plans.ts';
import { subscriptionAbilities } from './policy.ts';
import { billedStanding, brandsCoveredBy, updateSubscription } from './queries.ts';
import { purchases, type KnownPrice, type PlanRow, type Replaced, type SubscriptionRow } from './schema.ts';
import { requireSelling } from './selling.ts';

export interface Choice {
  /** Without one, the current plan. */
  tier_id?: number;
  payment_period: Period | 'vip';
}

export interface Order extends Choice {
  /** The price that the buyer was shown. */
  amount_l?: number;
  balance_source: BalanceSource;
}

export const onlyTheOwner = (): Refusal =>
  forbidden('This plan covers several brands, so only their owner can change it.');

export function requireBoughtPlan(
  current: SubscriptionWithPlan | null,
): asserts current is SubscriptionWithPlan & { plan: PlanRow } {
  if (!current?.plan) throw conflict('This brand has no plan yet. Subscribe to one first.', 'no_plan');
  if (current.plan.is_vip) throw conflict('VIP is free and has no end, so there is nothing to pay.', 'vip');
}

async function chosenPlan(
  desk: Desk,
  current: SubscriptionWithPlan | null,
  { tier_id }: Choice,
): Promise<PlanRow> {
  if (tier_id !== undefined) return requirePlan(desk, tier_id);
  requireBoughtPlan(current);
  return current.plan;
}

async function requireSwitchable(
  desk: Desk,
  { role }: ActingMember,
  current: SubscriptionWithPlan | null,
  plan: PlanRow,
): Promise<void> {
  if (!plan.offered) throw conflict(`${plan.name} is no longer offered.`, 'not_offered');
  const covered = current ? await brandsCoveredBy(desk, current.subscription) : [];
  if (!subscriptionAbilities(role, current, covered.length).change) throw onlyTheOwner();
  const leftOut = covered.slice(plan.max_brands).map(({ name }) => name);
  if (leftOut.length === 0) return;
  const names = new Intl.ListFormat('en').format(leftOut);
  throw conflict(
    `${plan.name} covers ${plural(plan.max_brands, 'brand')}, which would leave ${names} without a plan. Transfer or delete a brand first, or choose a larger plan.`,
    'would_uncover',
  );
}

/** What a member's choice would cost and give now, or the refusal that buying it would meet. */
export async function quoteFor(desk: Desk, buyer: ActingMember, choice: Choice): Promise<Offer> {
  if (buyer.brand.purged_at) throw brandNotFound();
  await requireSelling(desk);
  const standing = await billedStanding(desk, buyer.brand.id);
  const plan = await chosenPlan(desk, standing.current, choice);
  if (plan.is_vip) throw forbidden('Only the operator of this desk can grant VIP.');
  if (choice.payment_period === 'vip')
    throw invalid(`Choose how long to buy ${plan.name} for.`, 'payment_period');
  if (plan.id !== standing.current?.plan?.id) await requireSwitchable(desk, buyer, standing.current, plan);
  const price = listPrice(plan, choice.payment_period, await readSalesTerms(desk));
  return offerFor(standing, plan, choice.payment_period, price, desk.clock.now());
}

/** What a co-owner pays by hand tells the owner of no rise. */
async function pricesKnownAfter(
  tx: Tx,
  { known_prices }: SubscriptionRow,
  { kind, plan, period, amount_l }: Offer,
  buyer?: ActingMember,
): Promise<KnownPrice[]> {
  const now = tx.clock.now();
  if (kind !== 'extend') return pricesOnJoining(plan, await readSalesTerms(tx), now);
  return buyer && buyer.role !== 'owner' ? known_prices : afterPaying(known_prices, period, amount_l, now);
}

function stateToReplace({ subscription, plan }: SubscriptionWithPlan): Replaced {
  const { plan_id, plan_before_vip, ends_at, paid_spans, known_prices } = subscription;
  return {
    plan_id: plan?.is_vip ? plan_before_vip : plan_id,
    ends_at: ends_at.toISOString(),
    paid_spans,
    known_prices,
  };
}

/** Takes the L$ and gives the time, together. Without a buyer it is a renewal. Call it under the money lock. */
export async function settle(
  tx: Tx,
  brand: BrandRow,
  offer: Offer,
  from: Wallet,
  buyer?: ActingMember,
): Promise<void> {
  const { plan, period, amount_l, paid_until, paid_spans } = offer;
  const entry = await post(tx, {
    kind: buyer ? 'subscription' : 'renewal',
    from,
    to: 'sales',
    amount_l,
    brand_name: brand.name,
    actor_id: buyer?.user.id,
    description: `${plan.name} plan${buyer ? '' : ' renewed'}, ${periodLabel(period)}`,
  });
  const { current } = await billedStanding(tx, brand.id);
  const subscription =
    current?.subscription ??
    (await openSubscription(tx, brand.id, (await ownerOf(tx, brand.id)).id, paid_until));
  const bought = { plan_id: plan.id, plan_before_vip: null, ends_at: paid_until, paid_spans };
  const known_prices = await pricesKnownAfter(tx, subscription, offer, buyer);
  await updateSubscription(tx, subscription, {
    ...bought,
    known_prices,
    period: subscription.period ?? period,
  });
  await tx.db.insert(purchases).values({
    subscription_id: subscription.id,
    brand_id: brand.id,
    entry_id: entry.id,
    kind: buyer ? offer.kind : 'renewal',
    tier_name: plan.name,
    payment_period: period,
    amount_paid_l: amount_l,
    paid_until,
    replaced: current && stateToReplace(current),
    created_at: tx.clock.now(),
  });
  const source = from === brandWallet(brand.id) ? 'brand' : 'personal';
  await recordAudit(tx, { brand, user: buyer?.user }, buyer ? 'money.plan_bought' : 'money.plan_renewed', {
    amount_l,
    source,
    plan: plan.name,
    period,
  });
  await announceSubscription(tx, subscription);
}

/** Subscribes, extends or changes plan, whichever the order comes to. Call it under the brand's lock. */
export async function purchase(tx: Tx, buyer: ActingMember, order: Order): Promise<Offer['kind']> {
  await lockMoney(tx);
  const offer = await quoteFor(tx, buyer, order);
  const { amount_l } = offer;
  if (order.amount_l !== undefined && order.amount_l !== amount_l) {
    const message = `The price is ${lindens(amount_l)}, not ${lindens(order.amount_l)}. Nothing was charged.`;
    throw new Refusal(409, 'wrong_price', message, { amount_l });
  }
  const { brand, user } = buyer;
  const wallet = order.balance_source === 'brand' ? brandWallet(brand.id) : avatarWallet(user.avatar_uuid);
  await settle(tx, brand, offer, wallet, buyer);
  return offer.kind;
}
