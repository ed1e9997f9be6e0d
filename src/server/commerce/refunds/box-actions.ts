import { and, asc, eq, inArray, lte, or } from 'drizzle-orm';
import { z } from 'zod';
import { BOX_STATES } from '#contracts/commerce/refunds/rules.ts';
import { integer } from '#contracts/platform/fields.ts';
import { later, MINUTE, SECOND } from '#contracts/platform/time.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import { brandOfDevice } from '#server/brands/brand/queries.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { Actions } from '#server/grid/devices/action.ts';
import type { DeviceEvent } from '#server/grid/devices/events.ts';
import { readLine, readLines, uuidField, type Line } from '#server/grid/protocol/lines.ts';
import { MAX_HOLD_SECONDS, mayHoldRequest } from '#server/grid/protocol/shards.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { waitFor } from '#server/platform/desk/events.ts';
import { invalid, Refusal } from '#server/platform/refusal.ts';
import { findSale } from '../sales/queries.ts';
import { changeRefund, lockRefunds } from './change-refund.ts';
import { learnOutcome, type Outcome } from './learn.ts';
import { refundBoxesOf } from './queries.ts';
import { SALE_MARK } from './sale-marks.ts';
import { refundBoxes, refunds, type RefundBoxRow, type RefundRow } from './schema.ts';

const MAX_ENTRIES = 8;
const PAUSE_SECONDS = 10;
/** For a box that is throttled, or whose region has payments off. */
const OFFERED_FOR = 10 * MINUTE;

const count = integer(0, 2_000_000_000);
const boxLine = z.tuple([uuidField, z.enum(BOX_STATES), count, count, count, count]);
const entryLine = z.tuple([
  uuidField,
  z.string().regex(SALE_MARK),
  uuidField,
  integer(1),
  integer(0, 2 ** 31 - 1),
  z.enum(['paid', 'failed', 'unknown']),
  z.string().max(64),
]);
type Entry = z.output<typeof entryLine>;

/** The last field is Second Life's transaction id, or else a tag. */
function outcomeOf([id, sale_mark, , amount_l, asked, status, detail]: Entry): Outcome {
  const isId = uuidField.safeParse(detail).success;
  const reason = status === 'paid' ? null : isId || !/\w/.test(detail) ? 'NO_ANSWER' : detail;
  const created_at = new Date(asked * SECOND).toISOString();
  return {
    id,
    sale_mark,
    amount_l,
    method: 'box',
    status,
    reason,
    transaction_id: isId ? detail : null,
    created_at,
  };
}

/** The oldest approved refund that this box may pay now. */
async function nextFor(desk: Desk, brandId: number, box: RefundBoxRow): Promise<RefundRow | undefined> {
  if (box.state !== 'ready') return undefined;
  const fits = lte(refunds.amount_l, Math.min(box.max_refund_l, box.left_today_l));
  const [refund] = await desk.db
    .select()
    .from(refunds)
    .where(and(eq(refunds.brand_id, brandId), eq(refunds.status, 'approved'), fits))
    .orderBy(asc(refunds.created_at))
    .limit(1);
  return refund && (await refundBoxesOf(desk, brandId)).every((each) => each.is_caught_up)
    ? refund
    : undefined;
}

async function orderToPay(tx: Tx, refund: RefundRow): Promise<Line[]> {
  const payer = (await findSale(tx, refund.sale_id))?.payer.uuid;
  const asked = Math.floor(refund.created_at.getTime() / SECOND);
  return payer ? [['pay', refund.id, refund.sale_mark, payer, refund.amount_l, asked]] : [];
}

/** For a refund that the box was given, and that its book does not show. */
async function followUp(
  tx: Tx,
  brand: BrandRow,
  box: RefundBoxRow,
  run: string,
  given: RefundRow,
): Promise<Line[]> {
  // Another run may be a copy of the box, or one that a rollback has made forget.
  if (given.box_run !== run)
    await changeRefund(tx, { brand }, given, { status: 'unknown', reason: 'NO_ANSWER' });
  else if (given.given_at && later(given.given_at, OFFERED_FOR) < tx.clock.now())
    await changeRefund(tx, { brand }, given, { status: 'failed', reason: 'NOT_TAKEN' });
  else if (box.state === 'ready') return orderToPay(tx, given);
  return [];
}

export const refundBoxActions: Actions = {
  async report(tx, { device, lines, shard }) {
    // A copy on the beta grid has the real key, and pays L$ that are worth nothing.
    if (shard?.toLowerCase() !== tx.config.paymentShard.toLowerCase())
      throw new Refusal(403, 'wrong_grid', "This desk does not pay refunds in this grid's L$.");
    const brand = await brandOfDevice(tx, device);
    const [run, state, max_refund_l, max_daily_l, left_today_l, hold] = readLine(lines, 'box', boxLine);
    const [oldest, first, next] = readLine(lines, 'book', z.tuple([count, count, count]));
    const entries = readLines(lines, 'refund', entryLine);
    if (entries.length > MAX_ENTRIES || first + entries.length > next || oldest > first)
      throw invalid('The book line does not fit the refunds in this request.');

    const isGiven = and(eq(refunds.status, 'paying'), eq(refunds.box_id, device.id));
    await lockRefunds(
      tx,
      brand.id,
      or(
        isGiven,
        inArray(
          refunds.id,
          entries.map(([id]) => id),
        ),
      ),
    );
    for (const entry of entries) await learnOutcome(tx, brand, outcomeOf(entry), 'live', entry[2]);

    const thisBox = eq(refundBoxes.device_id, device.id);
    const before = theRow(await tx.db.select().from(refundBoxes).where(thisBox));
    // A book that has grown shorter is another book.
    const from = Math.max(oldest, before.heard > next ? 0 : before.heard);
    const heard = first <= from ? Math.max(from, first + entries.length) : from;
    const box = {
      ...before,
      state,
      max_refund_l,
      max_daily_l,
      left_today_l,
      heard,
      is_caught_up: heard === next,
    };
    if (JSON.stringify(box) !== JSON.stringify(before)) {
      await tx.db.update(refundBoxes).set(box).where(thisBox);
      await announceBrandChange(tx, brand.id, 'boxes');
    }
    const reply = (seconds: number, orders: Line[] = []): Line[] => [['next', heard, seconds], ...orders];
    if (!box.is_caught_up) return reply(0);

    const [given] = await tx.db.select().from(refunds).where(isGiven);
    if (given) return reply(PAUSE_SECONDS, await followUp(tx, brand, box, run, given));
    const due = await nextFor(tx, brand.id, box);
    if (due) {
      await changeRefund(tx, { brand }, due, {
        status: 'paying',
        box_id: device.id,
        box_run: run,
        given_at: tx.clock.now(),
      });
      return reply(0, await orderToPay(tx, due));
    }
    if (hold === 0 || state !== 'ready' || !mayHoldRequest(shard)) return reply(PAUSE_SECONDS);
    return async (desk) => {
      await waitFor(desk, {
        wakesOn: (event) => event.type === 'refund-due' && event.brandId === brand.id,
        timeoutMs: Math.min(hold, MAX_HOLD_SECONDS) * SECOND,
        look: () => nextFor(desk, brand.id, box),
      });
      return reply(0);
    };
  },
};

export async function addRefundBox({ db }: Tx, { type, device }: DeviceEvent): Promise<void> {
  if (type === 'paired' && device.kind === 'refund-box')
    await db.insert(refundBoxes).values({ device_id: device.id });
}
