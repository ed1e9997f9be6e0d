import type { RefundEvent } from '#server/commerce/refunds/events.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { sentPurchase } from './publish-sales.ts';
import { isWanted, publish, sentTicket } from './publish.ts';

export async function queueRefundWebhooks(
  tx: Tx,
  { actor, refund, sale, ticket, origin }: RefundEvent,
): Promise<void> {
  const { id, status, method, amount_l, transaction_id } = refund;
  if (origin !== 'live' || status === 'paying' || !(await isWanted(tx, actor.brand.id, 'refund.updated')))
    return;
  await publish(tx, actor, {
    type: 'refund.updated',
    refund: { id, status, method, amount_l, transaction_id },
    purchase: sale && sentPurchase(sale),
    ticket: ticket && sentTicket(tx, ticket),
  });
}
