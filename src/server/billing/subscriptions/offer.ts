import { isRunning, PERIOD_MONTHS, type Period } from '#contracts/billing/terms.ts';
import { later } from '#contracts/platform/time.ts';
import { conflict } from '#server/platform/refusal.ts';
import { addMonths, daysUntil, latest, monthsBetween } from './calendar.ts';
import type { Standing } from './life-cycle.ts';
import type { PaidSpan, PlanRow } from './schema.ts';

const MAX_YEARS_AHEAD = 20;

/** What buying a period of a plan would cost and give at one moment. */
export interface Offer {
  kind: 'subscribe' | 'extend' | 'change';
  plan: PlanRow;
  period: Period;
  amount_l: number;
  paid_until: Date;
  paid_spans: PaidSpan[];
  credit_l: number;
  credit_days: number;
  trial_days: number;
}

/** The L$ that were paid for time still to come. It may have a fraction, as it only ever becomes time again. */
function unusedValue({ from, months, monthly_price_l }: PaidSpan, now: Date): number {
  return Math.max(0, months - monthsBetween(new Date(from), now)) * monthly_price_l;
}

/** The milliseconds of a span that are still to come. */
function unusedTime({ from, months }: PaidSpan, now: Date): number {
  return addMonths(new Date(from), months).getTime() - latest(now, new Date(from)).getTime();
}

interface Start {
  kind: Offer['kind'];
  from: Date;
  kept?: PaidSpan[];
  credit?: number;
  /** When the time that was never paid for would end, if it all came first. */
  trialEnd?: Date;
}

function startOf({ current, stage }: Standing, plan: PlanRow, now: Date): Start {
  if (!current) return { kind: 'subscribe', from: now };
  const { ends_at, paid_spans } = current.subscription;
  if (!current.plan) return { kind: 'subscribe', from: latest(now, ends_at), trialEnd: ends_at };
  const unspent = paid_spans.filter((span) => unusedValue(span, now) > 0);
  if (current.plan.id === plan.id)
    return { kind: 'extend', from: isRunning(stage) ? ends_at : now, kept: unspent };
  const credit = unspent.reduce((sum, span) => sum + unusedValue(span, now), 0);
  const paidTime = unspent.reduce((sum, span) => sum + unusedTime(span, now), 0);
  const isAllVip = current.plan.is_vip && unspent.length === 0;
  return { kind: 'change', from: now, credit, trialEnd: isAllVip ? now : later(ends_at, -paidTime) };
}

export function offerFor(
  standing: Standing,
  plan: PlanRow,
  period: Period,
  amount_l: number,
  now: Date,
): Offer {
  const { kind, from, kept = [], credit = 0, trialEnd = now } = startOf(standing, plan, now);
  const monthly_price_l = amount_l / PERIOD_MONTHS[period];
  const months = PERIOD_MONTHS[period] + credit / monthly_price_l;
  if (monthsBetween(now, from) + months > MAX_YEARS_AHEAD * 12) {
    throw conflict(`A plan cannot be paid for more than ${MAX_YEARS_AHEAD} years ahead.`, 'too_far_ahead');
  }
  const paid_until = addMonths(from, months);
  return {
    kind,
    plan,
    period,
    amount_l,
    paid_until,
    paid_spans: [...kept, { from: from.toISOString(), months, monthly_price_l }],
    credit_l: Math.round(credit * 100) / 100,
    credit_days: daysUntil(addMonths(from, PERIOD_MONTHS[period]), paid_until),
    trial_days: daysUntil(now, trialEnd),
  };
}
