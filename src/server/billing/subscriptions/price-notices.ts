import { isDeepStrictEqual } from 'node:util';
import { and, eq, gt, isNotNull } from 'drizzle-orm';
import { isRunning, LAPSE_DAYS, listPrice, type Discounts } from '#contracts/billing/terms.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { runSweeps } from '#server/platform/jobs/jobs.ts';
import { lockMoney } from '../wallet/ledger.ts';
import { readSalesTerms } from '../wallet/sales-terms.ts';
import { addDays } from './calendar.ts';
import { cappedAtToday, highestKnown, untoldRise } from './known-prices.ts';
import { coveredStanding, type SubscriptionWithPlan } from './life-cycle.ts';
import { tellEachPayerOnce } from './notices.ts';
import { loadSubscription, selectSubscriptions, updateSubscription } from './queries.ts';
import { plans, subscriptions, type KnownPrice } from './schema.ts';

interface PriceNews {
  plan: string;
  known_prices: KnownPrice[];
  rise?: KnownPrice;
}

/** Nothing, if the subscription knows today's prices, cannot renew, or has no brand through which to be told. */
function priceNews(current: SubscriptionWithPlan, discounts: Discounts, now: Date): PriceNews | undefined {
  const { subscription, plan } = current;
  const { period, paying_brand_id } = subscription;
  if (!plan || plan.is_vip || !period || !paying_brand_id || !isRunning(coveredStanding(current, now).stage))
    return undefined;
  const capped = cappedAtToday(subscription.known_prices, plan, discounts);
  const rise = untoldRise(capped, period, listPrice(plan, period, discounts), now);
  const known_prices = rise ? [...capped, rise] : capped;
  return isDeepStrictEqual(known_prices, subscription.known_prices)
    ? undefined
    : { plan: plan.name, known_prices, rise };
}

/** Brings a subscription's known prices up to date, and tells its payers of a rise, which starts its notice. */
export async function followPrices(tx: Tx, subscriptionId: number): Promise<void> {
  await lockMoney(tx);
  const [current, now] = [await loadSubscription(tx, subscriptionId), tx.clock.now()];
  const news = priceNews(current, await readSalesTerms(tx), now);
  if (!news) return;
  const { plan, known_prices, rise } = news;
  const subscription = await updateSubscription(tx, current.subscription, { known_prices });
  if (!rise) return;
  await tellEachPayerOnce(tx, subscription, {
    kind: 'billing.price_rising',
    values: {
      ...rise,
      plan,
      was_l: highestKnown(known_prices, rise.period, now),
      isOn: subscription.auto_renews,
    },
    severity: 'warning',
  });
}

/** One short transaction for each subscription whose price has changed. */
export async function sweepPrices(desk: Desk): Promise<void> {
  if (!desk.config.billing) return;
  const [terms, now] = [await readSalesTerms(desk), desk.clock.now()];
  const running = await selectSubscriptions(
    desk,
    and(
      eq(plans.is_vip, false),
      isNotNull(subscriptions.paying_brand_id),
      gt(subscriptions.ends_at, addDays(now, -LAPSE_DAYS.grace)),
    ),
  );
  const behind = running.filter((current) => priceNews(current, terms, now));
  await runSweeps(
    desk,
    behind.map(
      ({ subscription }) =>
        () =>
          transact(desk, (tx) => followPrices(tx, subscription.id)),
    ),
  );
}
