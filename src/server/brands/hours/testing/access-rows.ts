import type { AccessRows } from '#server/testing/access.ts';

const body = { time_zone: 'Europe/Berlin', weekly: [{ day: 1, from: '09:00', to: '17:00' }] };

export const rows: AccessRows = {
  'GET /brands/:brandId/business-hours': { allowed: 'representative' },
  'PUT /brands/:brandId/business-hours': { allowed: 'co-owner', prepare: () => ({ body }) },
  'GET /brands/:brandId/shifts': { allowed: 'representative' },
  'PUT /brands/:brandId/members/:userId/shifts': {
    allowed: 'representative',
    prepare: ({ staff }) => ({ params: { userId: staff.representative.id }, body }),
  },
};
