import type { BrandEvent } from '#server/brands/brand/events.ts';
import { ownerOf } from '#server/brands/brand/queries.ts';
import type { RefundEvent } from '#server/commerce/refunds/events.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { keyOf, noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import type { CustomerEvent } from '#server/support/customers/events.ts';
import type { TicketEvent } from '#server/support/tickets/events.ts';

export async function noteBrandWithdrawal(tx: Tx, event: BrandEvent): Promise<void> {
  const brand = keyOf(event.brand);
  if (event.type === 'secret-regenerated') await noteWithdrawal(tx, 'hud-secret', brand);
  if (event.type !== 'member-left' && event.type !== 'role-changed') return;
  const { avatar_uuid: uuid, avatar_name: name } = await ownerOf(tx, brand.id);
  const member = { brand, uuid: event.member.avatar_uuid };
  const role = event.type === 'role-changed' ? event.role : null;
  await noteWithdrawal(tx, 'member', { ...member, role, owner: { uuid, name } }, { about: member });
}

export async function noteDeletedTicket(tx: Tx, { type, before }: TicketEvent): Promise<void> {
  if (type === 'deleted') await noteWithdrawal(tx, 'ticket', keyOf(before));
}

export async function noteCustomerWithdrawal(tx: Tx, event: CustomerEvent): Promise<void> {
  if (event.type !== 'changed' || !event.isPublic) return;
  const { blocked_at, ims_stopped } = event.customer;
  const customer = keyOf(event.customer);
  await noteWithdrawal(
    tx,
    'customer',
    { customer, isBlocked: blocked_at !== null, ims_stopped },
    { about: customer },
  );
}

/** It names nobody, not even by a transaction id. A refund that a box was given may have been paid, until more is known. */
export async function noteRefund(tx: Tx, { actor, refund }: RefundEvent): Promise<void> {
  const { id, sale_mark, amount_l, method, status, reason } = refund;
  if (status === 'requested' || status === 'approved') return;
  const ending =
    status === 'paying' ? ({ status: 'unknown', reason: 'RESTORED' } as const) : { status, reason };
  const outcome = {
    id,
    sale_mark,
    amount_l,
    method,
    ...ending,
    transaction_id: null,
    created_at: refund.created_at.toISOString(),
  };
  await noteWithdrawal(tx, 'refund', { brand: keyOf(actor.brand), outcome }, { about: id });
}
