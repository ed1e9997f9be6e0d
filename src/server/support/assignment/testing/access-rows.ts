import type { AccessRows } from '#server/testing/access.ts';

export const rows: AccessRows = {
  'GET /brands/:brandId/queue-settings': { allowed: 'representative' },
  'PATCH /brands/:brandId/queue-settings': {
    allowed: 'co-owner',
    prepare: () => ({ body: { assignment_mode: 'round_robin' } }),
  },
  'PUT /brands/:brandId/members/:userId/away': {
    allowed: 'representative',
    prepare: ({ staff }) => ({ params: { userId: staff.representative.id }, body: { away: true } }),
  },
};
