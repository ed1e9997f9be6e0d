import type { AccessRows } from '#server/testing/access.ts';
import { pairBoxByHand } from './factories.ts';

export const rows: AccessRows = {
  'POST /brands/:brandId/pairing-codes': {
    allowed: 'manager',
    prepare: () => ({ body: { kind: 'delivery_box' } }),
  },
  'GET /brands/:brandId/boxes': { allowed: 'manager' },
  'DELETE /brands/:brandId/boxes/:boxId': {
    allowed: 'manager',
    prepare: async ({ t, brand }) => ({
      params: { boxId: (await pairBoxByHand(t, brand, 'delivery-box')).id },
    }),
  },
};
