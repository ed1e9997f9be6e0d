import { onTicket } from '#server/support/tickets/testing/scenes.ts';
import type { AccessRows } from '#server/testing/access.ts';

const allowed = 'representative';

export const rows: AccessRows = {
  'GET /brands/:brandId/tickets/:ticketId': { allowed, prepare: onTicket() },
};
