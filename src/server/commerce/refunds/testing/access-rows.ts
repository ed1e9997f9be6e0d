import { scenePurchase } from '#server/commerce/sales/testing/factories.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { onTicket } from '#server/support/tickets/testing/scenes.ts';
import type { AccessRows, Scene } from '#server/testing/access.ts';
import { makeMember } from '#server/testing/factories.ts';

async function asking(scene: Scene) {
  const { ticket, purchase } = await scenePurchase(scene);
  return { params: ticket.params, body: { purchase_id: purchase.id, amount_l: 100 } };
}

const onRefund = (body?: object) => async (scene: Scene) => {
  const { owner, path } = scene.brand;
  const asked = await asking(scene);
  const { refund } = await ok(owner.post(`${path}/tickets/${asked.params.ticketId}/refunds`, asked.body));
  return { params: { refund: refund.id }, body };
};

export const rows: AccessRows = {
  'POST /brands/:brandId/tickets/:ticketId/refunds': {
    allowed: 'representative',
    foreignBody: 404,
    prepare: asking,
  },
  'GET /brands/:brandId/tickets/:ticketId/refunds': { allowed: 'representative', prepare: onTicket() },
  'GET /brands/:brandId/refunds': { allowed: 'co-owner' },
  'POST /brands/:brandId/refunds/:refund/approve': { allowed: 'co-owner', prepare: onRefund() },
  'POST /brands/:brandId/refunds/:refund/decline': { allowed: 'co-owner', prepare: onRefund() },
  'POST /brands/:brandId/refunds/:refund/settle': {
    allowed: 'co-owner',
    prepare: onRefund({ outcome: 'by_hand' }),
  },
  'GET /brands/:brandId/refund-settings': { allowed: 'co-owner' },
  'PUT /brands/:brandId/members/:userId/refund-limit': {
    allowed: 'co-owner',
    prepare: async ({ t, brand }) => ({
      params: { userId: (await makeMember(t, brand, 'representative')).id },
      body: { limit_l: 100 },
    }),
  },
};
