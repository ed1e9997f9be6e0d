import { randomUUID } from 'node:crypto';
import { and, eq, sum } from 'drizzle-orm';
import type { NewRefund, Settling } from '#contracts/commerce/refunds/routes.ts';
import {
  REFUND_STATUS_LABELS,
  WAITING_STATUSES,
  type RefundMethod,
} from '#contracts/commerce/refunds/rules.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { atLeast } from '#contracts/platform/roles.ts';
import { requireAvatar } from '#server/grid/avatars/look-up.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { conflict, forbidden, invalid, notFound, type Refusal } from '#server/platform/refusal.ts';
import type { Staff } from '#server/support/tickets/actors.ts';
import { lockTicket, requireTicket } from '#server/support/tickets/queries.ts';
import { claimName } from '../sales/buyers.ts';
import { findSale, lockSale, requireSale } from '../sales/queries.ts';
import { isSameAvatar } from '../sales/records.ts';
import { linkUnlessLinked } from '../sales/ticket-products.ts';
import { changeRefund, lockRefunds } from './change-refund.ts';
import { allowanceOf } from './limits.ts';
import { lostRefundsLike, saleMarkOf } from './sale-marks.ts';
import { refunds, type RefundRow } from './schema.ts';

export const mayApprove = ({ role }: Staff): boolean => atLeast(role, 'co-owner');

/** A box pays a UUID, and a file may have given only the name of a gift's payer. It may wait for the relay. */
export async function findPayer(desk: Desk, staff: Staff, ticketId: number, saleId: number): Promise<void> {
  const { customer } = await requireTicket(desk, staff, ticketId);
  const { payer } = await requireSale(desk, customer, saleId);
  if (payer.uuid || !payer.username || isSameAvatar(payer, customer)) return;
  const { uuid } = await requireAvatar(desk, payer.username, 'purchase_id', staff.brand.id);
  await transact(desk, (tx) => claimName(tx, staff.brand.id, { uuid, name: payer.name }));
}

async function grant(tx: Tx, staff: Staff, refund: RefundRow, method: RefundMethod): Promise<void> {
  const loaded = await findSale(tx, refund.sale_id);
  const left = loaded ? loaded.sale.price_l - loaded.sale.refunded_l + refund.counted_l : 0;
  if (refund.amount_l > left)
    throw conflict(
      `Only ${lindens(left)} of this purchase is left to refund. Decline this request.`,
      'over_price',
    );
  const lost = loaded ? await lostRefundsLike(tx, refund.brand_id, loaded) : 0;
  if (refund.amount_l > left - lost)
    throw conflict(
      `This payer was already refunded ${lindens(lost)} for a purchase of this price and day, which a restore lost and which may be this one. If it was another, import that sale first.`,
      'maybe_refunded',
    );
  const status = method === 'box' ? 'approved' : 'paid';
  await changeRefund(tx, staff, refund, { status, method, decided_by: staff.user.id });
}

export async function requestRefund(
  tx: Tx,
  staff: Staff,
  ticketId: number,
  { purchase_id, amount_l, method, approve }: NewRefund,
): Promise<string> {
  if (approve && !mayApprove(staff)) throw forbidden('Only the owner or a co-owner can approve a refund.');
  const { ticket, customer } = await lockTicket(tx, staff, ticketId);
  const loaded = await lockSale(tx, customer, purchase_id);
  const waiting = and(eq(refunds.sale_id, purchase_id), eq(refunds.status, 'requested'));
  const { asked } = theRow(
    await tx.db
      .select({ asked: sum(refunds.amount_l) })
      .from(refunds)
      .where(waiting),
  );
  const left = Math.max(0, loaded.sale.price_l - loaded.sale.refunded_l - Number(asked));
  if (amount_l > left) {
    const others = asked ? `, as ${lindens(Number(asked))} waits for approval` : '';
    throw invalid(
      `${left ? `Only ${lindens(left)}` : 'Nothing'} of this purchase is left to refund${others}.`,
      'amount_l',
    );
  }
  if (method === 'box' && !loaded.payer.uuid)
    throw conflict(
      "The desk no longer knows this purchase's payer, so a box cannot pay them.",
      'payer_unknown',
    );

  const is_within_limit = !approve && amount_l <= (await allowanceOf(tx, staff));
  const refund = theRow(
    await tx.db
      .insert(refunds)
      .values({
        id: randomUUID(),
        brand_id: ticket.brand_id,
        ticket_id: ticket.id,
        sale_id: purchase_id,
        sale_mark: saleMarkOf(tx, loaded),
        amount_l,
        method,
        status: 'requested',
        requested_by: staff.user.id,
        is_within_limit,
        created_at: tx.clock.now(),
      })
      .returning(),
  );
  await linkUnlessLinked(tx, ticket, loaded);
  if (approve || is_within_limit) await grant(tx, staff, refund, method);
  else await changeRefund(tx, staff, refund, { status: 'requested' });
  return refund.id;
}

async function lockRefund(tx: Tx, { brand }: Staff, id: string): Promise<RefundRow> {
  const [refund] = await lockRefunds(tx, brand.id, eq(refunds.id, id));
  if (!refund) throw notFound('Refund not found');
  return refund;
}

const isWaiting = ({ status }: RefundRow): boolean => WAITING_STATUSES.includes(status);

const movedOn = ({ status }: RefundRow): Refusal =>
  conflict(
    `That cannot be done to this refund. Its status is “${REFUND_STATUS_LABELS[status]}”.`,
    'refund_moved_on',
  );

export async function approveRefund(tx: Tx, staff: Staff, id: string): Promise<void> {
  const refund = await lockRefund(tx, staff, id);
  if (refund.status === 'declined') throw movedOn(refund);
  if (refund.status === 'requested') await grant(tx, staff, refund, refund.method);
}

export async function declineRefund(tx: Tx, staff: Staff, id: string): Promise<void> {
  const refund = await lockRefund(tx, staff, id);
  if (refund.status === 'declined') return;
  if (!isWaiting(refund)) throw movedOn(refund);
  await changeRefund(tx, staff, refund, { status: 'declined', decided_by: staff.user.id });
}

export async function settleRefund(tx: Tx, staff: Staff, id: string, settling: Settling): Promise<void> {
  const refund = await lockRefund(tx, staff, id);
  const { outcome } = settling;
  if (outcome === 'by_hand' || outcome === 'store_credit') {
    if (refund.status === 'paid' && refund.method === outcome) return;
    if (!isWaiting(refund)) throw movedOn(refund);
    return grant(tx, staff, refund, outcome);
  }
  const status = outcome === 'paid' ? 'paid' : 'failed';
  if (refund.status === status) return;
  if (refund.status !== 'unknown') throw movedOn(refund);
  const found =
    outcome === 'paid'
      ? { transaction_id: settling.transaction_id || refund.transaction_id }
      : { reason: 'CHECKED' };
  await changeRefund(tx, staff, refund, { status, ...found, decided_by: staff.user.id });
}
