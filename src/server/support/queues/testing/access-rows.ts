import type { AccessRows } from '#server/testing/access.ts';

const allowed = 'representative';

export const rows: AccessRows = {
  'GET /brands/:brandId/tickets': { allowed },
  'GET /brands/:brandId/tickets/unread-count': { allowed },
  'GET /brands/:brandId/tickets/stats': { allowed },
  'GET /brands/:brandId/members': { allowed: 'representative' },
};
