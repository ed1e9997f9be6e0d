import { and, eq, gt, sql } from 'drizzle-orm';
import { later, MINUTE } from '#contracts/platform/time.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { DeviceRow } from '../devices/schema.ts';
import { imBatches, outbox } from './schema.ts';

const WINDOW_MINUTES = 30;
/** How long an IM counts for. */
export const BUDGET_MEMORY = 2 * WINDOW_MINUTES * MINUTE;
/** The platform drops IMs beyond 2,500 in a window, and its owner's other objects need some of those. */
const BUDGET = 2000;
const KEPT_FOR_CODES = 200;
/** Of the rest, the last of these are not for a brand that has sent more than a `FAIR_SHARE` within the hour. */
const KEPT_FOR_QUIET_BRANDS = 200;
const FAIR_SHARE = 400;

/**
 * The platform counts its current window whole, and of the one before it the share that has yet to pass. Nobody knows
 * when its windows begin, so this is the most that it could have counted.
 */
function worstCount(sent: { minutesAgo: number; ims: number }[]): number {
  const countIfBegun = (begun: number): number =>
    sent.reduce((sum, { minutesAgo, ims }) => {
      if (minutesAgo < begun) return sum + ims;
      return minutesAgo < begun + WINDOW_MINUTES ? sum + ims * (1 - begun / WINDOW_MINUTES) : sum;
    }, 0);
  return Math.ceil(Math.max(...Array.from({ length: WINDOW_MINUTES }, (_, begun) => countIfBegun(begun))));
}

/** How many more IMs a relay may send: in all, and of those that are not codes. */
export async function budgetLeft(
  { db, clock }: Tx,
  relay: DeviceRow,
): Promise<{ all: number; others: number }> {
  const age = sql`${clock.now().toISOString()}::timestamptz - ${imBatches.handed_at}`;
  const sent = await db
    .select({
      minutesAgo: sql<number>`floor(extract(epoch from ${age}) / 60)::int`,
      codes: sql<number>`sum(${imBatches.codes})`,
      others: sql<number>`sum(${imBatches.others})`,
    })
    .from(imBatches)
    .where(
      and(
        eq(imBatches.owner_uuid, relay.owner_uuid),
        eq(imBatches.region, relay.region),
        gt(imBatches.handed_at, later(clock.now(), -BUDGET_MEMORY)),
      ),
    )
    .groupBy(sql`1`);
  return {
    all:
      BUDGET - worstCount(sent.map(({ minutesAgo, codes, others }) => ({ minutesAgo, ims: codes + others }))),
    others:
      BUDGET -
      KEPT_FOR_CODES -
      worstCount(sent.map(({ minutesAgo, others }) => ({ minutesAgo, ims: others }))),
  };
}

/** The brands that must wait now, so that one with a long backlog cannot use up the IMs of the others. */
export async function brandsPastTheirShare({ db, clock }: Tx, left: { others: number }): Promise<number[]> {
  if (left.others > KEPT_FOR_QUIET_BRANDS) return [];
  const since = later(clock.now(), -BUDGET_MEMORY);
  const busy = await db
    .select({ sender: outbox.sender })
    .from(outbox)
    .where(
      and(
        gt(outbox.expires_at, since),
        gt(outbox.sent_at, since),
        eq(outbox.kind, 'im'),
        gt(outbox.sender, 0),
      ),
    )
    .groupBy(outbox.sender)
    .having(sql`count(*) > ${FAIR_SHARE}`);
  return busy.map(({ sender }) => sender);
}

/** Counted when handed out, because an IM may have gone even if no acknowledgement comes. */
export async function spendBudget(
  { db, clock }: Tx,
  { owner_uuid, region }: DeviceRow,
  counts: { codes: number; others: number },
): Promise<void> {
  await db.insert(imBatches).values({ owner_uuid, region, ...counts, handed_at: clock.now() });
}
