import type { AccessRows } from '#server/testing/access.ts';
import { lastCode } from '#server/testing/factories.ts';

export const rows: AccessRows = {
  'POST /brands/:brandId/initiate-delete': { allowed: 'owner' },
  'POST /brands/:brandId/confirm-delete': {
    allowed: 'owner',
    async prepare({ t, brand }) {
      await brand.owner.post(`${brand.path}/initiate-delete`);
      return { body: { confirmationCode: await lastCode(t, brand.owner.uuid) } };
    },
  },
  'POST /brands/:brandId/cancel-delete': { allowed: 'owner' },
};
