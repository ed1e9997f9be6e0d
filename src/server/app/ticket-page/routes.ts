import { purchasesBeside } from '#server/commerce/sales/ticket-products.ts';
import type { Router } from '#server/platform/http/router.ts';
import { detailOf } from '#server/support/ticket-page/detail.ts';
import { requireTicket } from '#server/support/tickets/queries.ts';

export function ticketPageRoutes(route: Router): void {
  route('GET /brands/:brandId/tickets/:ticketId', async ({ desk, caller, params, query }) => {
    const loaded = await requireTicket(desk, caller, params.ticketId);
    const [detail, bought] = await Promise.all([
      detailOf(desk, caller, loaded, query.latest),
      query.with && purchasesBeside(desk, loaded, { search: '', page: 1 }),
    ]);
    return { bought, ...detail };
  });
}
