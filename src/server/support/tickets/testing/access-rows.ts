import type { AccessRows } from '#server/testing/access.ts';
import { makeTicket } from './factories.ts';
import { onTicket, sceneTicket } from './scenes.ts';

const allowed = 'representative';

export const rows: AccessRows = {
  'GET /brands/:brandId/tickets': { allowed },
  'POST /brands/:brandId/tickets': {
    allowed,
    prepare: ({ customer }) => ({ body: { customer_uuid: customer.uuid, subject: 'Subject', body: 'Text' } }),
  },
  'POST /brands/:brandId/validate-uuid': {
    allowed,
    prepare: ({ customer }) => ({ body: { uuid: customer.uuid } }),
  },
  'GET /brands/:brandId/tickets/unread-count': { allowed },
  'GET /brands/:brandId/tickets/stats': { allowed },
  'POST /brands/:brandId/tickets/bulk': {
    allowed,
    prepare: async (scene) => ({ body: { action: 'mark_read', ids: [(await sceneTicket(scene)).id] } }),
  },
  'POST /brands/:brandId/tickets/bulk-reply': {
    allowed,
    prepare: async (scene) => ({ body: { message: 'Text', ids: [(await sceneTicket(scene)).id] } }),
  },
  'POST /brands/:brandId/tickets/:ticketId/claim': {
    allowed,
    prepare: async ({ t, brand }) => {
      await brand.owner.patch(`${brand.path}/queue-settings`, { assignment_mode: 'shared' });
      return { params: { ticketId: (await makeTicket(t, brand)).id } };
    },
  },
  'GET /brands/:brandId/tickets/:ticketId/merge': { allowed: 'manager', prepare: onTicket() },
  'POST /brands/:brandId/tickets/:ticketId/merge': {
    allowed: 'manager',
    prepare: async (scene) => onTicket({ into: (await sceneTicket(scene)).id })(scene),
  },
  'GET /brands/:brandId/tickets/:ticketId/readers': { allowed, prepare: onTicket() },
  'GET /brands/:brandId/tickets/:ticketId': { allowed, prepare: onTicket() },
  'PATCH /brands/:brandId/tickets/:ticketId/quick-update': {
    allowed,
    prepare: onTicket({ priority: 'high' }),
  },
  'PATCH /brands/:brandId/tickets/:ticketId/mark-read': { allowed, prepare: onTicket() },
  'PATCH /brands/:brandId/tickets/:ticketId/mark-unread': { allowed, prepare: onTicket() },
  'DELETE /brands/:brandId/tickets/:ticketId': { allowed: 'manager', prepare: onTicket() },
};
