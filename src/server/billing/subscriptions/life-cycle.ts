import { LAPSE_DAYS, type Stage, type SubscriptionStatus } from '#contracts/billing/terms.ts';
import { addDays, latest } from './calendar.ts';
import type { PlanRow, SubscriptionRow } from './schema.ts';

/** A purge waits until warnings were sent this many days ahead. */
export const WARNING_DAYS = { first: 30, last: 7 } as const;

/** A subscription with its plan, which a trial has none of. */
export interface SubscriptionWithPlan {
  subscription: SubscriptionRow;
  plan: PlanRow | null;
}

/** How a brand stands at one moment. A date is null where it will never come. */
export interface Standing {
  stage: Stage;
  status: SubscriptionStatus;
  current: SubscriptionWithPlan | null;
  endsAt: Date | null;
  graceUntil: Date | null;
  hiddenAt: Date | null;
  purgeAt: Date | null;
}

const TIMELESS = { current: null, endsAt: null, graceUntil: null, hiddenAt: null, purgeAt: null };
export const UNBILLED: Standing = { ...TIMELESS, stage: 'active', status: 'active' };
export const PURGED: Standing = { ...TIMELESS, stage: 'hard_deleted', status: 'none' };

/** The earliest that its brands can be purged, if each warning that is still to be sent goes out on time. */
export function purgeDate(
  { ends_at, period, first_warned_at, last_warned_at }: SubscriptionRow,
  now: Date,
): Date {
  return latest(
    addDays(ends_at, period ? LAPSE_DAYS.purgedIfEverPaid : LAPSE_DAYS.purged),
    addDays(first_warned_at ?? now, WARNING_DAYS.first),
    addDays(last_warned_at ?? now, WARNING_DAYS.last),
  );
}

export function coveredStanding(current: SubscriptionWithPlan, now: Date): Standing {
  const { subscription, plan } = current;
  if (plan?.is_vip) return { ...UNBILLED, current };
  const dates = {
    current,
    endsAt: subscription.ends_at,
    graceUntil: addDays(subscription.ends_at, LAPSE_DAYS.grace),
    hiddenAt: addDays(subscription.ends_at, LAPSE_DAYS.hidden),
    purgeAt: purgeDate(subscription, now),
  };
  if (now < dates.endsAt) return { ...dates, stage: 'active', status: plan ? 'active' : 'trial' };
  if (now < dates.graceUntil) return { ...dates, stage: 'grace_period', status: 'grace_period' };
  return { ...dates, stage: now < dates.hiddenAt ? 'expired' : 'soft_deleted', status: 'expired' };
}

/** Past its grace, a brand with no subscription works like an expired one for as long as it has none. */
export function uncoveredStanding(graceUntil: Date | null, now: Date): Standing {
  return graceUntil && now < graceUntil
    ? { ...TIMELESS, graceUntil, stage: 'grace_period', status: 'grace_period' }
    : { ...TIMELESS, stage: 'expired', status: 'none' };
}

export const isTrial = ({ current }: Standing): boolean => current !== null && current.plan === null;
