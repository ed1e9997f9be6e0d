import type { AccessRows } from '#server/testing/access.ts';

const allowed = 'co-owner';
const body = { kind: 'tickets' };

export const rows: AccessRows = {
  'GET /brands/:brandId/tickets/export.csv': { allowed },
  'GET /brands/:brandId/export.zip': { allowed },
  'POST /brands/:brandId/exports': { allowed, prepare: () => ({ body }) },
  'GET /brands/:brandId/exports/:exportId': {
    allowed,
    prepare: async ({ brand, actor }) => ({
      params: { exportId: (await actor.post(`${brand.path}/exports`, body)).body.export.id },
    }),
  },
};
