import { and, asc, eq, gt, inArray, isNotNull, isNull, lt, lte, or, type SQL } from 'drizzle-orm';
import { toUsername } from '#contracts/grid/avatars/names.ts';
import { later, SECOND } from '#contracts/platform/time.ts';
import type { Line } from '#server/grid/protocol/lines.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { heldSinceRestore } from '#server/platform/withdrawals/restore-hold.ts';
import type { Box } from './contents.ts';
import { changeRedelivery } from './outcome.ts';
import { boxItems, redeliveries, type RedeliveryRow } from './schema.ts';
import { isStillDue } from './self-service.ts';

/** A box gives an order once, however often it is told. This bounds what several boxes, or a wiped one, could give. */
export const MAX_ORDERS = 5;
const CHECK_EVERY = 15 * SECOND;
const CHECKS_AT_ONCE = 10;

function lockOpen(
  { db }: Tx,
  box: Box,
  which: SQL | undefined,
  order: SQL,
  limit: number,
): Promise<RedeliveryRow[]> {
  const held = db
    .select({ name: boxItems.name })
    .from(boxItems)
    .where(and(eq(boxItems.box_id, box.id), eq(boxItems.can_give, true)));
  return db
    .select()
    .from(redeliveries)
    .where(
      and(
        eq(redeliveries.brand_id, box.brand_id),
        isNull(redeliveries.ended_at),
        inArray(redeliveries.item_name, held),
        which,
      ),
    )
    .orderBy(order)
    .limit(limit)
    .for('no key update', { skipLocked: true });
}

const isWaiting = eq(redeliveries.status, 'waiting');

/** One at a time, as giving sleeps for two seconds. An order that the box has not answered is repeated. */
async function nextGive(tx: Tx, box: Box): Promise<Line[]> {
  const now = tx.clock.now();
  const isReady = and(isWaiting, gt(redeliveries.ready_until, now), isNotNull(redeliveries.recipient_uuid));
  const isUnanswered = and(eq(redeliveries.status, 'giving'), eq(redeliveries.box_id, box.id));
  const due = and(or(isReady, isUnanswered), lt(redeliveries.orders, MAX_ORDERS));
  const [next] = await lockOpen(tx, box, due, asc(redeliveries.id), 1);
  if (!next?.recipient_uuid || (await heldSinceRestore(tx))) return [];
  if (next.requested_by === 'customer' && !(await isStillDue(tx, next))) {
    await changeRedelivery(tx, next, { status: 'cancelled', ended_at: now });
    return nextGive(tx, box);
  }
  await changeRedelivery(tx, next, {
    status: 'giving',
    box_id: box.id,
    orders: next.orders + 1,
    ordered_at: now,
  });
  return [['give', next.order_key, next.recipient_uuid, next.item_name]];
}

/** Only one name at a time, as the grid throttles look-ups. */
async function nextQuestions(tx: Tx, box: Box): Promise<Line[]> {
  const now = tx.clock.now();
  const pick = (which: SQL | undefined, limit: number): Promise<RedeliveryRow[]> =>
    lockOpen(
      tx,
      box,
      and(isWaiting, lte(redeliveries.check_at, now), which),
      asc(redeliveries.check_at),
      limit,
    );
  const asked = [
    ...(await pick(isNull(redeliveries.recipient_uuid), 1)),
    ...(await pick(
      and(isNotNull(redeliveries.recipient_uuid), lte(redeliveries.ready_until, now)),
      CHECKS_AT_ONCE,
    )),
  ];
  if (asked.length === 0) return [];
  await tx.db
    .update(redeliveries)
    .set({ check_at: later(now, CHECK_EVERY) })
    .where(
      inArray(
        redeliveries.id,
        asked.map(({ id }) => id),
      ),
    );
  return asked.map(({ order_key, recipient_uuid, recipient_name }) =>
    recipient_uuid
      ? ['check', order_key, recipient_uuid]
      : ['find', order_key, toUsername(recipient_name) ?? ''],
  );
}

export async function nextOrders(tx: Tx, box: Box): Promise<Line[]> {
  return [...(await nextQuestions(tx, box)), ...(await nextGive(tx, box))];
}
