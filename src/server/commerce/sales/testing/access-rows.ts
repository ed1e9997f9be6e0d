import { onTicket } from '#server/support/tickets/testing/scenes.ts';
import type { AccessRows } from '#server/testing/access.ts';
import { saleBody, scenePurchase } from './factories.ts';

export const rows: AccessRows = {
  'POST /brands/:brandId/sales': {
    allowed: 'manager',
    prepare: ({ customer }) => ({ body: saleBody(customer) }),
  },
  'GET /brands/:brandId/tickets/:ticketId/purchases': { allowed: 'representative', prepare: onTicket() },
  'PUT /brands/:brandId/tickets/:ticketId/purchase': {
    allowed: 'representative',
    foreignBody: 404,
    async prepare(scene) {
      const { ticket, purchase } = await scenePurchase(scene);
      return { params: ticket.params, body: { purchase_id: purchase.id } };
    },
  },
  'GET /brands/:brandId/customer-purchases': { allowed: 'customer' },
  'GET /brands/:brandId/insights/products': { allowed: 'manager' },
};
