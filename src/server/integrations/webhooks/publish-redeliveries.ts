import type { RedeliveryEvent } from '#server/commerce/redelivery/events.ts';
import { findSale } from '#server/commerce/sales/queries.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { sentPurchase } from './publish-sales.ts';
import { isWanted, publish, sentTicket } from './publish.ts';

export async function queueRedeliveryWebhooks(
  tx: Tx,
  { brand, redelivery, ticket }: RedeliveryEvent,
): Promise<void> {
  if (!(await isWanted(tx, brand.id, 'redelivery.offered'))) return;
  const { id, sale_id, item_name, requested_by, recipient_uuid, recipient_name } = redelivery;
  const sale = await findSale(tx, sale_id);
  await publish(
    tx,
    { brand },
    {
      type: 'redelivery.offered',
      redelivery: { id, item_name, requested_by, recipient: { uuid: recipient_uuid, name: recipient_name } },
      purchase: sale && sentPurchase(sale),
      ticket: ticket && sentTicket(tx, ticket),
    },
  );
}
