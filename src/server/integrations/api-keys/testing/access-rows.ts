import type { AccessRows } from '#server/testing/access.ts';

const allowed = 'co-owner';
const body = { name: 'Sample key' };

export const rows: AccessRows = {
  'GET /brands/:brandId/api-keys': { allowed },
  'POST /brands/:brandId/api-keys': { allowed, prepare: () => ({ body }) },
  'DELETE /brands/:brandId/api-keys/:keyId': {
    allowed,
    prepare: async ({ brand }) => ({
      params: { keyId: (await brand.owner.post(`${brand.path}/api-keys`, body)).body.api_key.id },
    }),
  },
};
