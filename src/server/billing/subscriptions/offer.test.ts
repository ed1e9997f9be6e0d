import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PERIOD_MONTHS, PERIODS, type Period } from '#contracts/billing/terms.ts';
import { DAY, later } from '#contracts/platform/time.ts';
import { addMonths, monthsBetween } from './calendar.ts';
import { coveredStanding, uncoveredStanding, type SubscriptionWithPlan } from './life-cycle.ts';
import { offerFor } from './offer.ts';

const moment = fc.date({ min: new Date('2027-01-01'), max: new Date('2033-01-01'), noInvalidDate: true });
const order = fc.record({ price: fc.constantFrom(300, 499, 750, 1000), period: fc.constantFrom(...PERIODS) });

function bought(
  held: SubscriptionWithPlan | null,
  price: number,
  period: Period,
  now: Date,
): SubscriptionWithPlan {
  const plan: any = { id: price, monthly_price_l: price };
  const offer = offerFor(
    held ? coveredStanding(held, now) : uncoveredStanding(null, now),
    plan,
    period,
    price * PERIOD_MONTHS[period],
    now,
  );
  return { plan, subscription: { ends_at: offer.paid_until, paid_spans: offer.paid_spans } as any };
}

test('monthsBetween undoes addMonths', () => {
  fc.assert(
    fc.property(moment, fc.double({ min: 0, max: 240, noNaN: true }), (from, months) => {
      expect(monthsBetween(from, addMonths(from, months))).toBeCloseTo(months, 8);
    }),
    { numRuns: 1000 },
  );
});

test('any series of changes ends where the same L$ would have, spent on the last plan at once', () => {
  fc.assert(
    fc.property(moment, fc.array(order, { minLength: 1, maxLength: 5 }), (now, orders) => {
      const changes = orders.filter(({ price }, index) => price !== orders[index - 1]?.price);
      const held = changes.reduce<SubscriptionWithPlan | null>(
        (before, { price, period }) => bought(before, price, period, now),
        null,
      )!;
      const spent = changes.reduce((sum, { price, period }) => sum + price * PERIOD_MONTHS[period], 0);
      const fair = addMonths(now, spent / held.plan!.monthly_price_l);
      expect(Math.abs(held.subscription.ends_at.getTime() - fair.getTime())).toBeLessThanOrEqual(1);
    }),
    { numRuns: 1000 },
  );
});

test('with time passing between them, the time had is worth what was paid, within the lengths of months', () => {
  fc.assert(
    fc.property(
      moment,
      fc.array(fc.tuple(order, fc.integer({ min: 0, max: 27 * DAY })), { minLength: 1, maxLength: 5 }),
      (start, steps) => {
        let [now, held, spent, priceDays] = [start, null as SubscriptionWithPlan | null, 0, 0];
        for (const [{ price, period }, wait] of steps) {
          held = bought(held, price, period, now);
          spent += price * PERIOD_MONTHS[period];
          priceDays += (price * wait) / DAY;
          now = later(now, wait);
        }
        priceDays +=
          (held!.plan!.monthly_price_l * (held!.subscription.ends_at.getTime() - now.getTime())) / DAY;
        expect(priceDays / spent).toBeLessThanOrEqual(31.000_001);
        expect(priceDays / spent).toBeGreaterThanOrEqual(27.999_999);
      },
    ),
    { numRuns: 1000 },
  );
});
