import { ok } from '#server/support/tickets/testing/factories.ts';
import { onTicket } from '#server/support/tickets/testing/scenes.ts';
import type { AccessRows, Scene } from '#server/testing/access.ts';
import { scenePurchase } from '../../sales/testing/factories.ts';
import { allowSelfService, stockBoxByHand } from './factories.ts';

async function stocked(scene: Scene) {
  await stockBoxByHand(scene.t, scene.brand);
  await allowSelfService(scene.brand);
  return scenePurchase(scene);
}

async function waiting(scene: Scene) {
  const { ticket, purchase } = await stocked(scene);
  const { redelivery } = await ok(
    scene.brand.owner.post(`${ticket.path}/redeliveries`, { purchase_id: purchase.id }),
  );
  return { params: { ...ticket.params, redeliveryId: redelivery.id } };
}

export const rows: AccessRows = {
  'GET /brands/:brandId/tickets/:ticketId/redeliveries': { allowed: 'representative', prepare: onTicket() },
  'POST /brands/:brandId/tickets/:ticketId/redeliveries': {
    allowed: 'representative',
    foreignBody: 404,
    async prepare(scene) {
      const { ticket, purchase } = await stocked(scene);
      return { params: ticket.params, body: { purchase_id: purchase.id } };
    },
  },
  'POST /brands/:brandId/tickets/:ticketId/redeliveries/:redeliveryId/send-now': {
    allowed: 'representative',
    prepare: waiting,
  },
  'POST /brands/:brandId/tickets/:ticketId/redeliveries/:redeliveryId/cancel': {
    allowed: 'representative',
    prepare: waiting,
  },
  'GET /brands/:brandId/box-items': { allowed: 'manager' },
  'GET /brands/:brandId/item-matches': { allowed: 'manager' },
  'PUT /brands/:brandId/item-matches': {
    allowed: 'manager',
    foreignBody: 404,
    prepare: async (scene) => ({
      body: {
        matches: [{ product_id: (await stocked(scene)).purchase.product.id, item_name: 'Sample Dress' }],
      },
    }),
  },
  'GET /brands/:brandId/commerce-settings': { allowed: 'manager' },
  'PATCH /brands/:brandId/commerce-settings': {
    allowed: 'manager',
    prepare: () => ({ body: { self_service_enabled: true } }),
  },
  'GET /brands/:brandId/self-service': { allowed: 'everyone' },
  'GET /brands/:brandId/customer-redeliveries': {
    allowed: 'customer',
    async prepare({ brand }) {
      await allowSelfService(brand);
      return {};
    },
  },
  'POST /brands/:brandId/customer-purchases/:purchaseId/redeliver': {
    allowed: 'customer',
    prepare: async (scene) => ({ params: { purchaseId: (await stocked(scene)).purchase.id } }),
  },
  'GET /brands/:brandId/insights/redeliveries': { allowed: 'manager' },
};
