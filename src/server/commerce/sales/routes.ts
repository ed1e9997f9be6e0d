import type { NewSale } from '#contracts/commerce/sales/routes.ts';
import { avatarUuidIn } from '#contracts/grid/avatars/names.ts';
import { couldHaveHappened } from '#contracts/grid/dates.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { invalid } from '#server/platform/refusal.ts';
import { requireTicket } from '#server/support/tickets/queries.ts';
import { productInsights } from './product-insights.ts';
import { loadSales, salesOf } from './queries.ts';
import { recordSales } from './record-sales.ts';
import { customerPurchaseRecord, purchaseRecord } from './records.ts';
import type { SaleReport } from './sale-facts.ts';
import { correctLink, purchasesBeside } from './ticket-products.ts';

function reportOf({ clock }: Desk, sale: NewSale): SaleReport {
  if (!avatarUuidIn(sale.payer_uuid)) throw invalid("payer_uuid must be an avatar's UUID", 'payer_uuid');
  const sold_at = sale.sold_at ? new Date(sale.sold_at) : clock.now();
  if (!couldHaveHappened(sold_at, clock.now()))
    throw invalid('sold_at must be between 2002 and tomorrow.', 'sold_at');
  const recipient = {
    uuid: avatarUuidIn(sale.recipient_uuid ?? ''),
    name: sale.recipient_name,
  };
  return {
    key: sale.external_id,
    reference: sale.external_id,
    product_name: sale.product_name,
    price_l: sale.price_l,
    payer: { uuid: sale.payer_uuid, name: sale.payer_name },
    recipient: recipient.uuid || recipient.name ? recipient : undefined,
    sold_at,
  };
}

export function saleRoutes(route: Router): void {
  route('POST /brands/:brandId/sales', async ({ desk, caller, body }) => {
    const sale = reportOf(desk, body);
    const { id, isNew } = theRow(
      await transact(desk, (tx) => recordSales(tx, caller.brand.id, { source: 'api' }, [sale])),
    );
    return {
      success: true,
      message: isNew ? 'Sale recorded' : 'This sale was already recorded',
      purchase: purchaseRecord(theRow(await loadSales(desk, [id]))),
    };
  });

  route('GET /brands/:brandId/tickets/:ticketId/purchases', async ({ desk, caller, params, query }) =>
    purchasesBeside(desk, await requireTicket(desk, caller, params.ticketId), query),
  );

  route('PUT /brands/:brandId/tickets/:ticketId/purchase', async ({ desk, caller, params, body }) => {
    await transact(desk, (tx) => correctLink(tx, caller, params.ticketId, body));
    return { success: true, message: 'Ticket updated' };
  });

  route('GET /brands/:brandId/customer-purchases', async ({ desk, caller: { customer }, query }) => {
    const { found, has_more } = await salesOf(desk, customer, query);
    return { purchases: found.map((loaded) => customerPurchaseRecord(loaded, customer)), has_more };
  });

  route('GET /brands/:brandId/insights/products', ({ desk, caller, query }) =>
    productInsights(desk, caller.brand.id, query),
  );
}
