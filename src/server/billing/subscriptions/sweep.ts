import { and, eq, isNotNull, lte, sql } from 'drizzle-orm';
import { brands } from '#server/brands/brand/schema.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { runSweeps } from '#server/platform/jobs/jobs.ts';
import { lockMoney } from '../wallet/ledger.ts';
import { addDays } from './calendar.ts';
import { saveCover } from './cover.ts';
import type { SubscriptionWithPlan } from './life-cycle.ts';
import { tellPayers } from './notices.ts';
import { loadSubscription, selectSubscriptions } from './queries.ts';
import { dueReminder, FIRST_REMINDER_DAYS, remindIfDue, SUSPENDED } from './reminders.ts';
import { isRenewalDue, renewIfDue } from './renewal.ts';
import { covers, plans, subscriptions } from './schema.ts';

async function renewOrRemind(tx: Tx, subscriptionId: number): Promise<void> {
  await lockMoney(tx);
  const current = await loadSubscription(tx, subscriptionId);
  if (!current.plan?.is_vip && !(await renewIfDue(tx, current))) await remindIfDue(tx, current);
}

/** `seen` was read without the lock. It only spares the many that have nothing due from taking it. */
async function renewOrRemindIfDue(desk: Desk, seen: SubscriptionWithPlan): Promise<void> {
  const now = desk.clock.now();
  if (isRenewalDue(seen, now) || dueReminder(seen, now)) {
    await transact(desk, (tx) => renewOrRemind(tx, seen.subscription.id));
  }
}

async function endGraces(tx: Tx): Promise<void> {
  await lockMoney(tx);
  const ended = await tx.db
    .select({ brand: brands })
    .from(covers)
    .innerJoin(brands, eq(brands.id, covers.brand_id))
    .where(lte(covers.grace_until, tx.clock.now()));
  for (const { brand } of ended) {
    await saveCover(tx, brand.id, { grace_until: null });
    if (!brand.deleted_at) await tellPayers(tx, brand, SUSPENDED);
  }
}

/** Renews and reminds. One subscription that fails does not hold up the others. */
export async function sweepSubscriptions(desk: Desk): Promise<void> {
  if (!desk.config.billing) return;
  const nearOrPastTheEnd = await selectSubscriptions(
    desk,
    and(
      lte(subscriptions.ends_at, addDays(desk.clock.now(), FIRST_REMINDER_DAYS)),
      isNotNull(subscriptions.paying_brand_id),
      sql`${plans.is_vip} is not true`,
    ),
  );
  await runSweeps(desk, [
    ...nearOrPastTheEnd.map((current) => () => renewOrRemindIfDue(desk, current)),
    () => transact(desk, endGraces),
  ]);
}
