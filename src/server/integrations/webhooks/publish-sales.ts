import { and, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import { brandById } from '#server/brands/brand/queries.ts';
import type { SaleEvent } from '#server/commerce/sales/events.ts';
import { loadSales, type LoadedSale } from '#server/commerce/sales/queries.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { CustomerRow } from '#server/support/customers/schema.ts';
import type { SentPurchase } from './payload.ts';
import { isWanted, publish } from './publish.ts';
import { deliveries, webhooks } from './schema.ts';

export function sentPurchase({ sale, product, payer, recipient }: LoadedSale): SentPurchase {
  return {
    id: sale.id,
    product: { id: product.id, name: product.name },
    price_l: sale.price_l,
    source: sale.source,
    sold_at: sale.sold_at.toISOString(),
    payer: { uuid: payer.uuid, name: payer.name },
    recipient: { uuid: recipient.uuid, name: recipient.name },
  };
}

export async function queueSaleWebhooks(tx: Tx, { brandId, saleIds, origin }: SaleEvent): Promise<void> {
  if (origin === 'import' || !(await isWanted(tx, brandId, 'sale.created'))) return;
  const brand = await brandById(tx, brandId);
  if (brand.deleted_at) return;
  for (const loaded of (await loadSales(tx, saleIds)).toReversed())
    await publish(tx, { brand }, { type: 'sale.created', purchase: sentPurchase(loaded) });
}

/** For an erasure. What was sent about a customer's own tickets goes with those. */
export async function forgetDeliveriesAbout(
  { db }: Tx,
  { brand_id, avatar_uuid, avatar_name }: CustomerRow,
): Promise<void> {
  const theirs = db.select({ id: webhooks.id }).from(webhooks).where(eq(webhooks.brand_id, brand_id));
  const names = (text: string): SQL => sql`strpos(lower(${deliveries.payload}::text), lower(${text})) > 0`;
  const byNameAlone = JSON.stringify({ uuid: null, name: avatar_name });
  await db
    .delete(deliveries)
    .where(and(inArray(deliveries.webhook_id, theirs), or(names(avatar_uuid), names(byNameAlone))));
}
