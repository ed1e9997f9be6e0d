import { onTicket, sceneTicket } from '#server/support/tickets/testing/scenes.ts';
import type { AccessRows } from '#server/testing/access.ts';

export const rows: AccessRows = {
  'GET /brands/:brandId/tickets/:ticketId/merge': { allowed: 'manager', prepare: onTicket() },
  'POST /brands/:brandId/tickets/:ticketId/merge': {
    foreignBody: 404,
    allowed: 'manager',
    prepare: async (scene) => onTicket({ into: (await sceneTicket(scene)).id })(scene),
  },
};
