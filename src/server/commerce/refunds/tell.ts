import { wordReason } from '#contracts/commerce/refunds/rules.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { sendsIms } from '#server/brands/brand/policy.ts';
import { administratorsOf } from '#server/brands/team/notices.ts';
import { queueIm } from '#server/grid/outbox/outbox.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { say } from '#server/platform/languages/say.ts';
import { siteName } from '#server/platform/site/content.ts';
import { languageOf } from '#server/support/customers/language.ts';
import { createCustomerLink } from '#server/support/customers/links.ts';
import { takesIms } from '#server/support/customers/queries.ts';
import { passForIm } from '#server/support/customers/strangers.ts';
import { recordSettlement } from '#server/support/tickets/change-ticket.ts';
import { isSameAvatar } from '../sales/records.ts';
import type { RefundEvent } from './events.ts';

/** The thread and the audit log. */
export async function recordRefundStep(tx: Tx, { actor, refund, sale, ticket }: RefundEvent): Promise<void> {
  const { status, method, amount_l, reason, transaction_id } = refund;
  if (status === 'paying') return;
  if (status !== 'requested')
    await recordAudit(tx, actor, 'store.refund', { status, method, amount_l, ticket: refund.ticket_id });
  if (!ticket || !sale) return;
  // Erasing someone else who paid would not reach this thread.
  const isPayer = isSameAvatar(sale.payer, ticket.customer);
  await recordSettlement(tx, actor, ticket, 'refund', {
    state: status === 'paid' && method !== 'box' ? method : status,
    product: sale.product.name,
    avatar_name: isPayer ? sale.payer.name : "the gift's payer",
    amount_l,
    transaction_id: (isPayer && transaction_id) || undefined,
    reason: reason ? wordReason(reason) : undefined,
  });
}

export async function alertOfRefund(tx: Tx, { actor, refund, origin }: RefundEvent): Promise<void> {
  const { status, amount_l, brand_id, ticket_id, requested_by, reason } = refund;
  const isAlarm = status === 'unknown' || (status === 'failed' && !actor.user);
  if (origin === 'restore' && status !== 'unknown') return;
  if (!isAlarm && status !== 'requested' && status !== 'declined') return;
  const asker = requested_by !== null && status !== 'unknown' ? [requested_by] : [];
  const approvers = status === 'declined' ? [] : await administratorsOf(tx, brand_id);
  // An unknown outcome must stay in view even if its ticket is deleted.
  const place =
    status === 'unknown' || ticket_id === null
      ? { link: `/dashboard/brands/${brand_id}/store?tab=refunds` }
      : { link: `/dashboard/brands/${brand_id}/tickets/${ticket_id}`, ticket_id };
  await notify(
    tx,
    [...approvers, ...asker].filter((id) => id !== actor.user?.id),
    {
      kind: `refund.${status}`,
      values: {
        amount_l,
        by: actor.user?.avatar_name ?? (await siteName(tx)),
        why: reason ? wordReason(reason) : '',
      },
      brand_id,
      ...place,
      severity: isAlarm ? 'critical' : 'info',
    },
  );
}

/** The recipient of a gift is told nothing, as they never learn its price. */
export async function tellRefundedCustomer(
  tx: Tx,
  { actor, refund, sale, ticket, origin }: RefundEvent,
): Promise<void> {
  if (refund.status !== 'paid' || origin !== 'live' || !ticket || !sale) return;
  const { customer } = ticket;
  if (!sendsIms(actor.brand) || !takesIms(customer) || !isSameAvatar(sale.payer, customer)) return;
  const pass = await passForIm(tx, actor.brand, customer);
  if (!pass) return;
  const values = { brand: actor.brand.name, amount: lindens(refund.amount_l), product: sale.product.name };
  await queueIm(tx, {
    ...pass,
    brandId: actor.brand.id,
    to: customer.avatar_uuid,
    text: say(languageOf(customer), refund.method === 'store_credit' ? 'im.credited' : 'im.refunded', values),
    link: await createCustomerLink(tx, customer, 'relay', ticket.ticket.id),
    mergeKey: `ticket:${ticket.ticket.id}`,
  });
}
