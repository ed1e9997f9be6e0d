import { REDELIVERY_LIMITS } from '#contracts/commerce/redelivery/rules.ts';
import { toUsername } from '#contracts/grid/avatars/names.ts';
import { DAY } from '#contracts/platform/time.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { conflict } from '#server/platform/refusal.ts';
import type { LoadedSale } from '../sales/queries.ts';
import { itemsFor } from './items.ts';
import { redeliveries, type RedeliveryRow } from './schema.ts';

export const LONGEST_WAIT = REDELIVERY_LIMITS.waitDays * DAY;

/** What is to be given, and to whom. */
export type Parcel = Pick<
  RedeliveryRow,
  'sale_id' | 'product_id' | 'item_name' | 'recipient_uuid' | 'recipient_name'
>;

export async function requireItem(
  desk: Desk,
  brandId: number,
  product: { id: number; name: string },
): Promise<string> {
  const item = (await itemsFor(desk, brandId, [product.id])).get(product.id);
  if (item) return item;
  throw conflict(
    `No delivery box holds “${product.name}”. A manager can match it to an item under Store, Delivery.`,
    'no_item',
  );
}

/** The recipient comes from the sale, and from nowhere else. */
export function parcelOf({ sale, product, recipient }: LoadedSale, item_name: string): Parcel {
  if (!recipient.uuid && !(recipient.username && toUsername(recipient.name)))
    throw conflict(phrase('refusal.noRecipient'), 'no_recipient');
  return {
    sale_id: sale.id,
    product_id: product.id,
    item_name,
    recipient_uuid: recipient.uuid,
    recipient_name: recipient.name,
  };
}

export async function addRedelivery(
  { db, clock, events }: Tx,
  fields: Parcel &
    Pick<RedeliveryRow, 'brand_id' | 'requested_by' | 'customer_id' | 'ticket_id' | 'ready_until'>,
): Promise<RedeliveryRow> {
  const now = clock.now();
  const added = await db
    .insert(redeliveries)
    .values({ ...fields, status: 'waiting', check_at: now, created_at: now })
    .returning();
  events.emit({ type: 'redelivery-due', brandId: fields.brand_id });
  return theRow(added);
}
