import type { AccessRows } from '#server/testing/access.ts';
import { makeMember } from '#server/testing/factories.ts';

export const rows: AccessRows = {
  'PUT /brands/:brandId/members/:userId/role': {
    allowed: 'co-owner',
    prepare: ({ staff }) => ({ params: { userId: staff.representative.id }, body: { role: 'manager' } }),
  },
  // Someone else is removed here. A representative reaches this route only to leave.
  'DELETE /brands/:brandId/members/:userId': {
    allowed: 'manager',
    prepare: async ({ t, brand }) => ({
      params: { userId: (await makeMember(t, brand, 'representative')).id },
    }),
  },
};
