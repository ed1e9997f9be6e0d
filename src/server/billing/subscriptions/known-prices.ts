import {
  listPrice,
  PERIODS,
  PRICE_NOTICE_DAYS,
  type Discounts,
  type Period,
} from '#contracts/billing/terms.ts';
import { addDays, latest } from './calendar.ts';
import type { KnownPrice, PlanRow, SubscriptionRow } from './schema.ts';

/** Today's price of each period, which whoever takes up a plan knows from the start. */
export function pricesOnJoining(plan: PlanRow, discounts: Discounts, now: Date): KnownPrice[] {
  return PERIODS.map((period) => ({
    period,
    amount_l: listPrice(plan, period, discounts),
    from: now.toISOString(),
  }));
}

/** A price that has been paid outdates the lower ones of its period. */
export function afterPaying(known: KnownPrice[], period: Period, amount_l: number, now: Date): KnownPrice[] {
  const others = known.filter((price) => price.period !== period || price.amount_l > amount_l);
  return [...others, { period, amount_l, from: now.toISOString() }];
}

/** A new owner has been told of no rise, so only the lowest price of each period stays known. */
export function withoutRises(known: KnownPrice[]): KnownPrice[] {
  return known.filter(
    ({ period, amount_l }) => !known.some((other) => other.period === period && other.amount_l < amount_l),
  );
}

/** A lowered price counts at once, so that going back up is a rise like any other. */
export function cappedAtToday(known: KnownPrice[], plan: PlanRow, discounts: Discounts): KnownPrice[] {
  return known.map((price) => ({
    ...price,
    amount_l: Math.min(price.amount_l, listPrice(plan, price.period, discounts)),
  }));
}

/** Today's price with the end of its notice, if the owner has still to be told of it. */
export function untoldRise(
  known: KnownPrice[],
  period: Period,
  amount_l: number,
  now: Date,
): KnownPrice | undefined {
  if (known.some((price) => price.period === period && price.amount_l >= amount_l)) return undefined;
  return { period, amount_l, from: addDays(now, PRICE_NOTICE_DAYS).toISOString() };
}

/** The highest price whose notice has run at that time. The lowest needs none. */
export function highestKnown(known: KnownPrice[], period: Period, at: Date): number {
  const ofPeriod = known.filter((price) => price.period === period);
  const ripe = ofPeriod.filter(({ from }) => new Date(from) <= at);
  return Math.max(...[...withoutRises(ofPeriod), ...ripe].map(({ amount_l }) => amount_l));
}

/** What the next auto-renewal would charge for a period. A rise that is still untold is taken to be told now. */
export function renewalPrice(
  { known_prices, ends_at }: SubscriptionRow,
  plan: PlanRow,
  period: Period,
  discounts: Discounts,
  now: Date,
): number {
  const today = listPrice(plan, period, discounts);
  const rise = untoldRise(known_prices, period, today, now);
  const dueAt = latest(now, addDays(ends_at, -1));
  return Math.min(today, highestKnown(rise ? [...known_prices, rise] : known_prices, period, dueAt));
}
