import type { AccessRows, Scene } from '#server/testing/access.ts';
import { makeReply } from '../../tickets/testing/factories.ts';
import { onTicket, sceneTicket } from '../../tickets/testing/scenes.ts';

const allowed = 'customer';

const onOwnReply = (body?: unknown) => async (scene: Scene) => {
  const { portal, params } = await sceneTicket(scene);
  return { params: { ...params, replyId: (await makeReply(scene.customer, portal)).id }, body };
};

export const rows: AccessRows = {
  'GET /brands/:brandId/landing-page': { allowed: 'everyone' },
  'POST /brands/:brandId/request-link': {
    allowed: 'everyone',
    prepare: ({ customer }) => ({ body: { avatar: customer.name } }),
  },
  'GET /brands/:brandId/customer-tickets': { allowed },
  'POST /brands/:brandId/customer-tickets': {
    allowed,
    prepare: () => ({ body: { subject: 'Subject', description: 'Text' } }),
  },
  'GET /brands/:brandId/customer-tickets/:ticketId': { allowed, prepare: onTicket() },
  'PATCH /brands/:brandId/customer-tickets/:ticketId': { allowed, prepare: onTicket({ body: 'Edited' }) },
  'POST /brands/:brandId/customer-tickets/:ticketId/close': { allowed, prepare: onTicket() },
  'GET /brands/:brandId/customer-tickets/:ticketId/replies': { allowed, prepare: onTicket() },
  'POST /brands/:brandId/customer-tickets/:ticketId/replies': {
    allowed,
    prepare: onTicket({ body: 'Text' }),
  },
  'GET /brands/:brandId/customer-tickets/:ticketId/replies/:replyId/can-edit': {
    allowed,
    prepare: onOwnReply(),
  },
  'PATCH /brands/:brandId/customer-tickets/:ticketId/replies/:replyId': {
    allowed,
    prepare: onOwnReply({ message: 'Edited' }),
  },
  'GET /brands/:brandId/customer-tickets/preferences': { allowed: 'customer' },
  'PUT /brands/:brandId/customer-tickets/preferences': {
    allowed: 'customer',
    prepare: () => ({ body: { ims_stopped: false } }),
  },
};
