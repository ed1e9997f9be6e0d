import { addDays } from '#server/billing/subscriptions/calendar.ts';
import type { Tx } from '#server/platform/desk/desk.ts';

/** The transaction as it would have been at an earlier time. */
export function at(tx: Tx, now: () => Date): Tx {
  return { ...tx, clock: { now, after: (ms, callback) => tx.clock.after(ms, callback) } };
}

export const daysAgo = (tx: Tx, days: number): Tx => at(tx, () => addDays(tx.clock.now(), -days));
