import { and, eq, inArray, isNull, ne, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { REDELIVERY_LIMITS } from '#contracts/commerce/redelivery/rules.ts';
import { NULL_KEY } from '#contracts/grid/avatars/names.ts';
import { integer } from '#contracts/platform/fields.ts';
import { later, MINUTE, SECOND } from '#contracts/platform/time.ts';
import { brandOfDevice } from '#server/brands/brand/queries.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { Actions } from '#server/grid/devices/action.ts';
import { isPaired } from '#server/grid/devices/queries.ts';
import { devices, type DeviceRow } from '#server/grid/devices/schema.ts';
import { flagField, readLine, readLines, uuidField, type Line } from '#server/grid/protocol/lines.ts';
import { MAX_HOLD_SECONDS, mayHoldRequest } from '#server/grid/protocol/shards.ts';
import { transact, type Tx } from '#server/platform/desk/desk.ts';
import { waitFor } from '#server/platform/desk/events.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { dropItem, takeContents, type Box } from './contents.ts';
import { isOnHand } from './items.ts';
import { nextOrders } from './orders.ts';
import { changeRedelivery, lockRedelivery, markFailed, markOffered } from './outcome.ts';
import { redeliveries } from './schema.ts';

/** Between reports, on a grid where none may be held. */
const REST_SECONDS = 3;
/** How long someone who was seen online counts as being there. */
const STILL_ONLINE = MINUTE;

const boxLine = z.tuple([
  z.string().max(64),
  integer(0, REDELIVERY_LIMITS.itemsPerBox),
  integer(0, MAX_HOLD_SECONDS),
]);
const itemLine = z.tuple([z.string().max(REDELIVERY_LIMITS.itemName), flagField]);
const keyLine = z.tuple([uuidField]);
/** A box repeats its results until they are taken, so an odd answer from the grid must not be refused. */
const foundLine = z.tuple([uuidField, uuidField.catch(NULL_KEY)]);

async function takeResults(tx: Tx, brand: BrandRow, box: Box, lines: string[][]): Promise<void> {
  const ofBrand = eq(redeliveries.brand_id, brand.id);
  const isOrder = (key: string, ...more: SQL[]): SQL | undefined =>
    and(ofBrand, eq(redeliveries.order_key, key), ...more);
  const [isItsOwn, isWaiting] = [eq(redeliveries.box_id, box.id), eq(redeliveries.status, 'waiting')];

  // Even one that was given up on meanwhile has been offered.
  for (const [key] of readLines(lines, 'gave', keyLine)) {
    const locked = await lockRedelivery(tx, isOrder(key, isItsOwn, ne(redeliveries.status, 'offered')));
    if (locked) await markOffered(tx, brand, locked);
  }
  for (const [key] of readLines(lines, 'lacks', keyLine)) {
    const locked = await lockRedelivery(tx, isOrder(key, isItsOwn, eq(redeliveries.status, 'giving')));
    if (!locked) continue;
    const { redelivery } = locked;
    await dropItem(tx, box, redelivery.item_name);
    if (await isOnHand(tx, brand.id, redelivery.item_name))
      await changeRedelivery(tx, redelivery, { status: 'waiting' });
    else await markFailed(tx, brand, locked, 'missing');
    tx.events.emit({ type: 'redelivery-due', brandId: brand.id });
  }
  // A box is believed about a name for this one item, which its owner could give to anyone anyway.
  for (const [key, uuid] of readLines(lines, 'found', foundLine)) {
    const locked = await lockRedelivery(tx, isOrder(key, isWaiting, isNull(redeliveries.recipient_uuid)));
    if (!locked) continue;
    if (uuid === NULL_KEY) await markFailed(tx, brand, locked, 'no_avatar');
    else await changeRedelivery(tx, locked.redelivery, { recipient_uuid: uuid, check_at: tx.clock.now() });
  }
  const online = readLines(lines, 'online', keyLine).flat();
  if (online.length === 0) return;
  const until = later(tx.clock.now(), STILL_ONLINE).toISOString();
  await tx.db
    .update(redeliveries)
    .set({ ready_until: sql`greatest(${redeliveries.ready_until}, ${until}::timestamptz)` })
    .where(and(ofBrand, isWaiting, inArray(redeliveries.order_key, online)));
}

/** False once the box has sent a newer report, or was revoked. */
async function isListening({ db }: Tx, { id, last_request_id }: DeviceRow): Promise<boolean> {
  const [now] = await db
    .select({ request: devices.last_request_id })
    .from(devices)
    .where(and(eq(devices.id, id), isPaired));
  return now?.request === last_request_id;
}

export const deliveryBoxActions: Actions = {
  async report(tx, { device, lines, shard }) {
    // A copy on the beta grid has the real key, and what it gives there reaches nobody here.
    if (shard === 'Testing' && tx.config.paymentShard.toLowerCase() !== 'testing')
      throw new Refusal(403, 'wrong_grid', 'This desk does not redeliver on the beta grid.');
    const brand = await brandOfDevice(tx, device);
    const box = { id: device.id, brand_id: brand.id };
    const [mark, total, hold] = readLine(lines, 'box', boxLine);
    const [first] = readLines(lines, 'from', z.tuple([integer(0)])).flat();
    await takeResults(tx, brand, box, lines);
    const next = await takeContents(tx, box, {
      mark,
      total,
      first,
      items: readLines(lines, 'item', itemLine),
    });
    const mayHold = mayHoldRequest(shard);

    return async (desk) => {
      const orders = await waitFor<Line[]>(desk, {
        wakesOn: (event) => event.type === 'redelivery-due' && event.brandId === brand.id,
        timeoutMs: mayHold && next === undefined ? hold * SECOND : 0,
        look: () =>
          transact(desk, async (fresh) => {
            if (!(await isListening(fresh, device))) return [];
            const found = await nextOrders(fresh, box);
            return found.length > 0 ? found : undefined;
          }),
      });
      if (next !== undefined) return [['list', next], ...(orders ?? [])];
      return orders ?? (mayHold ? [] : [['rest', REST_SECONDS]]);
    };
  },
};
