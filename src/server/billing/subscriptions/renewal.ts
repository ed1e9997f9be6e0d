import { isRunning, LAPSE_DAYS, listPrice, type Discounts, type Period } from '#contracts/billing/terms.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import type { ActingMember } from '#server/brands/brand/change-brand.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { invalid } from '#server/platform/refusal.ts';
import { keyOf, noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { balanceOf, brandWallet, lockMoney } from '../wallet/ledger.ts';
import { readSalesTerms } from '../wallet/sales-terms.ts';
import { addDays } from './calendar.ts';
import { renewalPrice } from './known-prices.ts';
import { coveredStanding, type SubscriptionWithPlan } from './life-cycle.ts';
import { announceSubscription, tellPayers } from './notices.ts';
import { offerFor } from './offer.ts';
import { subscriptionAbilities } from './policy.ts';
import { followPrices } from './price-notices.ts';
import { onlyTheOwner, requireBoughtPlan, settle } from './purchase.ts';
import { billedStanding, brandsCoveredBy, updateSubscription } from './queries.ts';
import { isStopped } from './suspended.ts';

export async function setRenewal(
  tx: Tx,
  { brand, role, user }: ActingMember,
  {
    auto_renewal_enabled,
    paying_brand_id,
    payment_period,
  }: { auto_renewal_enabled: boolean; paying_brand_id?: number; payment_period?: Period },
): Promise<void> {
  await lockMoney(tx);
  const { current } = await billedStanding(tx, brand.id);
  if (!auto_renewal_enabled && !current?.plan) return;
  requireBoughtPlan(current);
  const covered = await brandsCoveredBy(tx, current.subscription);
  if (!subscriptionAbilities(role, current, covered.length).renew) throw onlyTheOwner();
  if (paying_brand_id !== undefined && !covered.some(({ id }) => id === paying_brand_id)) {
    throw invalid('The paying brand must be one that this plan covers.', 'paying_brand_id');
  }
  const period = payment_period === current.subscription.period ? undefined : payment_period;
  await updateSubscription(tx, current.subscription, {
    auto_renews: auto_renewal_enabled,
    paying_brand_id,
    period,
  });
  if (auto_renewal_enabled !== current.subscription.auto_renews) {
    const renewal = { brand: keyOf(brand), isOn: auto_renewal_enabled };
    await noteWithdrawal(tx, 'renewal', renewal, { about: current.subscription.id });
  }
  const payer = covered.find(({ id }) => id === paying_brand_id);
  if (
    period ||
    auto_renewal_enabled !== current.subscription.auto_renews ||
    (payer && payer.id !== covered[0]?.id)
  ) {
    await recordAudit(tx, { brand, user }, 'money.renewal_changed', {
      isOn: auto_renewal_enabled,
      payer: payer?.name,
      period,
    });
  }
  await followPrices(tx, current.subscription.id);
  await announceSubscription(tx, current.subscription);
}

/** From a day before the end until grace ends. */
export function isRenewalDue(current: SubscriptionWithPlan, now: Date): boolean {
  const { endsAt, stage } = coveredStanding(current, now);
  return (
    current.subscription.auto_renews && endsAt !== null && now >= addDays(endsAt, -1) && isRunning(stage)
  );
}

/** Whether auto-renewal is on for a plan that is not stopped, and the paying brand holds what it will charge. */
export async function isRenewalFunded(desk: Desk, current: SubscriptionWithPlan | null): Promise<boolean> {
  const { auto_renews, period, paying_brand_id } = current?.subscription ?? {};
  if (!current?.plan || !auto_renews || !period || !paying_brand_id) return false;
  if (await isStopped(desk, current.subscription)) return false;
  const price = renewalPrice(
    current.subscription,
    current.plan,
    period,
    await readSalesTerms(desk),
    desk.clock.now(),
  );
  return (await balanceOf(desk, brandWallet(paying_brand_id))) >= price;
}

/** Buys the renewal period, and says whether it did. Call it under the money lock. */
export async function renewIfDue(tx: Tx, current: SubscriptionWithPlan): Promise<boolean> {
  const { subscription, plan } = current;
  const now = tx.clock.now();
  if (!isRenewalDue(current, now) || !plan || !subscription.period) return false;
  const [brand] = await brandsCoveredBy(tx, subscription);
  if (!brand || (await isStopped(tx, subscription))) return false;

  const price = renewalPrice(subscription, plan, subscription.period, await readSalesTerms(tx), now);
  const offer = offerFor(coveredStanding(current, now), plan, subscription.period, price, now);
  const short = offer.amount_l - (await balanceOf(tx, brandWallet(brand.id)));
  if (short <= 0) {
    await settle(tx, brand, offer, brandWallet(brand.id));
    const values = { plan: plan.name, until: offer.paid_until.toISOString(), amount_l: offer.amount_l };
    await tellPayers(tx, brand, { kind: 'billing.renewed', values });
  } else if (!subscription.told_of_shortfall) {
    await updateSubscription(tx, subscription, { told_of_shortfall: true });
    const values = {
      plan: plan.name,
      short_l: short,
      amount_l: price,
      by: addDays(subscription.ends_at, LAPSE_DAYS.grace).toISOString(),
    };
    await tellPayers(tx, brand, { kind: 'billing.renewal_short', values, severity: 'warning' });
  }
  return short <= 0;
}

/** What going on would cost: by auto-renewal if that is on, and otherwise by hand. Null on a trial. */
export function nextPrice(
  { subscription, plan }: SubscriptionWithPlan,
  discounts: Discounts,
  now: Date,
): { amount_l: number; period: Period; isOn: boolean } | null {
  const { period, auto_renews: isOn } = subscription;
  if (!plan || !period) return null;
  const amount_l = isOn
    ? renewalPrice(subscription, plan, period, discounts, now)
    : listPrice(plan, period, discounts);
  return { amount_l, period, isOn };
}
