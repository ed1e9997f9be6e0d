import { LAPSE_DAYS } from '#contracts/billing/terms.ts';
import type { NamedPrice } from '#server/identity/notifications/billing-catalogue.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { readSalesTerms } from '../wallet/sales-terms.ts';
import { addDays } from './calendar.ts';
import { purgeDate, WARNING_DAYS, type SubscriptionWithPlan } from './life-cycle.ts';
import { tellEachPayerOnce, tellPayers, type BillingNotice } from './notices.ts';
import { brandsCoveredBy, updateSubscription } from './queries.ts';
import { isRenewalFunded, nextPrice } from './renewal.ts';
import type { SubscriptionRow } from './schema.ts';
import { plansOnSale } from './selling.ts';
import { isStopped } from './suspended.ts';

/** How many days before the end the first reminder goes out. */
export const FIRST_REMINDER_DAYS = 7;

export const SUSPENDED: BillingNotice = {
  kind: 'billing.suspended',
  values: {},
  severity: 'critical',
  template: 'subscription_suspended',
};

/** Each by its day, counted from the end. */
function remindersFor({ subscription, plan }: SubscriptionWithPlan): (BillingNotice & { day: number })[] {
  const name = plan?.name ?? null;
  const until = addDays(subscription.ends_at, LAPSE_DAYS.grace).toISOString();
  const countdown = ([FIRST_REMINDER_DAYS, 5, 3, 2, 1] as const).map((days) => ({
    day: -days,
    kind: 'billing.ends_soon' as const,
    values: { plan: name, days },
    severity: days <= 3 ? ('warning' as const) : undefined,
    template: days === 1 ? ('subscription_1_day_left' as const) : (`subscription_${days}_days_left` as const),
  }));
  return [
    ...countdown,
    {
      day: 0,
      kind: 'billing.payment_due',
      values: { plan: name, until },
      severity: 'warning',
      template: 'subscription_payment_due',
    },
    { day: LAPSE_DAYS.grace, ...SUSPENDED },
    {
      day: LAPSE_DAYS.hidden,
      kind: 'billing.hidden',
      values: {},
      severity: 'critical',
    },
  ];
}

/** The latest reminder that is due and not yet sent, so that downtime never causes a flood. */
export function dueReminder(
  current: SubscriptionWithPlan,
  now: Date,
): 'purge' | (BillingNotice & { day: number }) | undefined {
  const { subscription } = current;
  const isPurgeWithin = (days: number): boolean => purgeDate(subscription, now) <= addDays(now, days);
  if (subscription.last_warned_at) return undefined;
  if (subscription.first_warned_at) return isPurgeWithin(WARNING_DAYS.last) ? 'purge' : undefined;
  if (isPurgeWithin(WARNING_DAYS.first)) return 'purge';
  const latest = remindersFor(current).findLast(({ day }) => addDays(subscription.ends_at, day) <= now);
  return latest && latest.day > (subscription.reminded_day ?? -Infinity) ? latest : undefined;
}

async function warnOfPurge(tx: Tx, subscription: SubscriptionRow): Promise<void> {
  const now = tx.clock.now();
  await updateSubscription(
    tx,
    subscription,
    subscription.first_warned_at ? { last_warned_at: now } : { first_warned_at: now },
  );
  const values = { on: purgeDate(subscription, now).toISOString() };
  for (const brand of await brandsCoveredBy(tx, subscription)) {
    if (brand.suspended_at) continue;
    await tellPayers(tx, brand, { kind: 'billing.purge_ahead', values, severity: 'critical' });
  }
}

/** Once grace is over nothing renews by itself. A trial is told the price of the cheapest plan. */
async function priceToName(
  tx: Tx,
  { subscription, plan }: SubscriptionWithPlan,
  day: number,
): Promise<NamedPrice | undefined> {
  const auto_renews = subscription.auto_renews && day < LAPSE_DAYS.grace;
  const next = nextPrice(
    { plan, subscription: { ...subscription, auto_renews } },
    await readSalesTerms(tx),
    tx.clock.now(),
  );
  if (next) return next;
  const cheapest = (await plansOnSale(tx)).find(({ is_vip }) => !is_vip);
  return cheapest && { amount_l: cheapest.monthly_price_l };
}

/** Call it under the money lock. */
export async function remindIfDue(tx: Tx, current: SubscriptionWithPlan): Promise<void> {
  const due = dueReminder(current, tx.clock.now());
  if (!due) return;
  if (due === 'purge') return warnOfPurge(tx, current.subscription);
  if (await isStopped(tx, current.subscription)) return;
  await updateSubscription(tx, current.subscription, { reminded_day: due.day });
  if (due.day < 0 && (await isRenewalFunded(tx, current))) return;
  await tellEachPayerOnce(tx, current.subscription, {
    ...due,
    price: await priceToName(tx, current, due.day),
  });
}
