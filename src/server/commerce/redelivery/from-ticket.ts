import { and, eq, isNull } from 'drizzle-orm';
import type { NewRedelivery } from '#contracts/commerce/redelivery/routes.ts';
import { isStandInKey } from '#contracts/grid/avatars/names.ts';
import { later } from '#contracts/platform/time.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { managesTickets } from '#server/brands/brand/policy.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict, forbidden, notFound } from '#server/platform/refusal.ts';
import type { Automatic, Staff } from '#server/support/tickets/actors.ts';
import type { TicketEvent } from '#server/support/tickets/events.ts';
import { lockTicket, type LoadedTicket } from '#server/support/tickets/queries.ts';
import { lockCatalogue } from '../products/names.ts';
import { requireProduct } from '../products/queries.ts';
import { lockSale, type LoadedSale } from '../sales/queries.ts';
import { stillOwns } from '../sales/records.ts';
import { linkUnlessLinked, purchasesBeside } from '../sales/ticket-products.ts';
import { isOnHand } from './items.ts';
import { addThreadLine, changeRedelivery, lockRedelivery, markCancelled, type Locked } from './outcome.ts';
import { addRedelivery, LONGEST_WAIT, parcelOf, requireItem, type Parcel } from './request.ts';
import { redeliveries, type RedeliveryRow } from './schema.ts';

async function hurry(tx: Tx, actor: Staff | Automatic, locked: Locked): Promise<RedeliveryRow> {
  const { status, ready_until, created_at } = locked.redelivery;
  const end = later(created_at, LONGEST_WAIT);
  if (status !== 'waiting' || ready_until >= end) return locked.redelivery;
  const redelivery = await changeRedelivery(tx, locked.redelivery, { ready_until: end });
  await addThreadLine(tx, actor, { ...locked, redelivery }, 'hurried');
  tx.events.emit({ type: 'redelivery-due', brandId: actor.brand.id });
  return redelivery;
}

/** Asking for what is already on its way from this ticket adds nothing. */
async function send(
  tx: Tx,
  actor: Staff | Automatic,
  ticket: LoadedTicket,
  parcel: Parcel,
  sendNow = false,
): Promise<RedeliveryRow> {
  const isSame = and(
    eq(redeliveries.ticket_id, ticket.ticket.id),
    isNull(redeliveries.ended_at),
    parcel.sale_id === null
      ? and(isNull(redeliveries.sale_id), eq(redeliveries.item_name, parcel.item_name))
      : eq(redeliveries.sale_id, parcel.sale_id),
  );
  const open = await lockRedelivery(tx, isSame);
  if (open) return sendNow ? hurry(tx, actor, open) : open.redelivery;
  const redelivery = await addRedelivery(tx, {
    ...parcel,
    brand_id: actor.brand.id,
    requested_by: actor.user ? 'staff' : 'desk',
    customer_id: ticket.customer.id,
    ticket_id: ticket.ticket.id,
    ready_until: later(tx.clock.now(), sendNow ? LONGEST_WAIT : 0),
  });
  const isBought = parcel.sale_id !== null;
  await addThreadLine(tx, actor, { redelivery, ticket }, isBought ? 'requested' : 'requested_free');
  if (!isBought)
    await recordAudit(tx, actor, 'store.item_sent', { name: parcel.item_name, ticket: ticket.ticket.id });
  return redelivery;
}

async function sendSale(
  tx: Tx,
  actor: Staff | Automatic,
  ticket: LoadedTicket,
  sale: LoadedSale,
  sendNow?: boolean,
): Promise<RedeliveryRow> {
  const parcel = parcelOf(sale, await requireItem(tx, actor.brand.id, sale.product));
  await linkUnlessLinked(tx, ticket.ticket, sale);
  return send(tx, actor, ticket, parcel, sendNow);
}

export async function redeliver(
  tx: Tx,
  staff: Staff,
  ticketId: number,
  { purchase_id, product_id, item_name = '', send_now }: NewRedelivery,
): Promise<RedeliveryRow> {
  const ticket = await lockTicket(tx, staff, ticketId);
  const { brand_id, avatar_uuid, avatar_name } = ticket.customer;
  if (purchase_id)
    return sendSale(tx, staff, ticket, await lockSale(tx, ticket.customer, purchase_id), send_now);

  if (!managesTickets(staff.role)) throw forbidden('Only a manager can send something that was not bought.');
  await lockCatalogue(tx, brand_id);
  const item = product_id
    ? await requireItem(tx, brand_id, await requireProduct(tx, brand_id, product_id))
    : item_name;
  if (!(await isOnHand(tx, brand_id, item)))
    throw conflict(`No box holds “${item}” with copy and transfer.`, 'no_item');
  const recipient = {
    recipient_uuid: isStandInKey(avatar_uuid) ? null : avatar_uuid,
    recipient_name: avatar_name,
  };
  return send(
    tx,
    staff,
    ticket,
    { sale_id: null, product_id: product_id ?? null, item_name: item, ...recipient },
    send_now,
  );
}

/** The ticket's own purchase, or else the only thing that it can be about. */
async function evidentPurchase(tx: Tx, ticket: LoadedTicket): Promise<number> {
  const { purchase_id, product, purchases, has_more } = await purchasesBeside(tx, ticket, {
    search: '',
    page: 1,
  });
  if (purchase_id !== null) return purchase_id;
  const possible = purchases.filter((purchase) =>
    product ? purchase.product.id === product.id : !purchase.is_demo,
  );
  const [latest] = possible;
  const isAlike = (other: (typeof purchases)[number]): boolean =>
    other.product.id === latest?.product.id && other.recipient_name === latest.recipient_name;
  if (latest && possible.every(isAlike) && (product || !has_more)) return latest.id;
  throw conflict('Say which purchase this ticket is about, so that it can be redelivered.', 'no_purchase');
}

/** For a saved reply or a rule. Nobody picks the purchase there, so it refuses one that is in doubt or was refunded. */
export async function redeliverTicketPurchase(
  tx: Tx,
  actor: Staff | Automatic,
  ticketId: number,
): Promise<RedeliveryRow> {
  const ticket = await lockTicket(tx, actor, ticketId);
  const sale = await lockSale(tx, ticket.customer, await evidentPurchase(tx, ticket));
  if (!stillOwns(sale))
    throw conflict("This ticket's purchase was refunded in full, so it is not redelivered.", 'refunded');
  return sendSale(tx, actor, ticket, sale);
}

export interface OnTicket {
  ticketId: number;
  redeliveryId: number;
}

async function lockOnTicket(tx: Tx, staff: Staff, { ticketId, redeliveryId }: OnTicket): Promise<Locked> {
  await lockTicket(tx, staff, ticketId);
  const locked = await lockRedelivery(
    tx,
    and(eq(redeliveries.id, redeliveryId), eq(redeliveries.ticket_id, ticketId)),
  );
  if (!locked) throw notFound('Redelivery not found');
  return locked;
}

export async function sendNow(tx: Tx, staff: Staff, at: OnTicket): Promise<RedeliveryRow> {
  const locked = await lockOnTicket(tx, staff, at);
  const { status } = locked.redelivery;
  if (status === 'cancelled' || status === 'failed')
    throw conflict('This redelivery has ended. Start a new one.');
  return hurry(tx, staff, locked);
}

export async function cancelRedelivery(tx: Tx, staff: Staff, at: OnTicket): Promise<RedeliveryRow> {
  const locked = await lockOnTicket(tx, staff, at);
  const { status } = locked.redelivery;
  if (status === 'giving' || status === 'offered')
    throw conflict('It is too late: the box has been told to give it.');
  return status === 'waiting' ? markCancelled(tx, staff, locked) : locked.redelivery;
}

export async function moveRedeliveriesOnMerge(
  { db }: Tx,
  { type, after: { ticket } }: TicketEvent,
): Promise<void> {
  if (type === 'merged' && ticket.merged_into !== null)
    await db
      .update(redeliveries)
      .set({ ticket_id: ticket.merged_into })
      .where(eq(redeliveries.ticket_id, ticket.id));
}
