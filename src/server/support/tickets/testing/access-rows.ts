import type { AccessRows } from '#server/testing/access.ts';
import { makeTicket } from './factories.ts';
import { onTicket } from './scenes.ts';

const allowed = 'representative';

export const rows: AccessRows = {
  'POST /brands/:brandId/tickets': {
    allowed,
    prepare: ({ customer }) => ({ body: { customer_uuid: customer.uuid, subject: 'Subject', body: 'Text' } }),
  },
  'POST /brands/:brandId/validate-uuid': {
    allowed,
    prepare: ({ customer }) => ({ body: { uuid: customer.uuid } }),
  },
  'POST /brands/:brandId/tickets/:ticketId/claim': {
    allowed,
    prepare: async ({ t, brand }) => {
      await brand.owner.patch(`${brand.path}/queue-settings`, { assignment_mode: 'shared' });
      return { params: { ticketId: (await makeTicket(t, brand)).id } };
    },
  },
  'GET /brands/:brandId/tickets/:ticketId/readers': { allowed, prepare: onTicket() },
  'DELETE /brands/:brandId/tickets/:ticketId/readers/:userId': {
    allowed,
    prepare: async ({ t, brand, staff: { representative } }) => {
      await brand.owner.patch(`${brand.path}/queue-settings`, { mentions_give_access: true });
      const { id, path } = await makeTicket(t, brand);
      await brand.owner.post(`${path}/internal-notes`, { noteText: `@${representative.name}` });
      return { params: { ticketId: id, userId: representative.id } };
    },
  },
  'PATCH /brands/:brandId/tickets/:ticketId/quick-update': {
    allowed,
    prepare: onTicket({ priority: 'high' }),
  },
  'PATCH /brands/:brandId/tickets/:ticketId/mark-read': { allowed, prepare: onTicket() },
  'PATCH /brands/:brandId/tickets/:ticketId/mark-unread': { allowed, prepare: onTicket() },
  'DELETE /brands/:brandId/tickets/:ticketId': {
    allowed: 'manager',
    prepare: async ({ t, brand, customer }) => ({
      params: { ticketId: (await makeTicket(t, brand, { customer, status: 'trash' })).id },
    }),
  },
};
