import { brandById } from '#server/brands/brand/queries.ts';
import type { SaleEvent } from '#server/commerce/sales/events.ts';
import { loadSales, type LoadedSale } from '#server/commerce/sales/queries.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { SentPurchase } from './payload.ts';
import { isWanted, publish } from './publish.ts';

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
