import { and, eq, gt, sql } from 'drizzle-orm';
import { later, MINUTE } from '#contracts/platform/time.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { DeviceRow } from '../devices/schema.ts';
import { imBatches } from './schema.ts';

/** The platform drops IMs beyond 2,500 in this time, and its owner's other objects need some of those. */
export const BUDGET_WINDOW = 30 * MINUTE;
const BUDGET = 2000;
const KEPT_FOR_CODES = 200;

/** How many more IMs a relay may send: in all, and of those that are not codes. */
export async function budgetLeft(
  { db, clock }: Tx,
  relay: DeviceRow,
): Promise<{ all: number; others: number }> {
  const { codes, others } = theRow(
    await db
      .select({
        codes: sql<number>`coalesce(sum(${imBatches.codes}), 0)::int`,
        others: sql<number>`coalesce(sum(${imBatches.others}), 0)::int`,
      })
      .from(imBatches)
      .where(
        and(
          eq(imBatches.owner_uuid, relay.owner_uuid),
          eq(imBatches.region, relay.region),
          gt(imBatches.handed_at, later(clock.now(), -BUDGET_WINDOW)),
        ),
      ),
  );
  return { all: BUDGET - codes - others, others: BUDGET - KEPT_FOR_CODES - others };
}

/** Counted when handed out, because an IM may have gone even if no acknowledgement comes. */
export async function spendBudget(
  { db, clock }: Tx,
  { owner_uuid, region }: DeviceRow,
  counts: { codes: number; others: number },
): Promise<void> {
  await db.insert(imBatches).values({ owner_uuid, region, ...counts, handed_at: clock.now() });
}
