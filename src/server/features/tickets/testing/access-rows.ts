import type { AccessRows } from '#server/testing/access.ts';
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
  'GET /brands/:brandId/tickets/:ticketId': { allowed, prepare: onTicket() },
  'PATCH /brands/:brandId/tickets/:ticketId/quick-update': {
    allowed,
    prepare: onTicket({ priority: 'high' }),
  },
  'PATCH /brands/:brandId/tickets/:ticketId/mark-read': { allowed, prepare: onTicket() },
  'PATCH /brands/:brandId/tickets/:ticketId/mark-unread': { allowed, prepare: onTicket() },
  'DELETE /brands/:brandId/tickets/:ticketId': { allowed: 'manager', prepare: onTicket() },
};
