import { pairKioskByHand } from '#server/grid/devices/testing/device.ts';
import type { AccessRows } from '#server/testing/access.ts';

export const rows: AccessRows = {
  'GET /brands/:brandId/setup': { allowed: 'co-owner' },
  'POST /brands/:brandId/test-ticket': { allowed: 'co-owner' },
  'DELETE /brands/:brandId/kiosks/:kioskId': {
    allowed: 'co-owner',
    prepare: async ({ t, brand }) => ({ params: { kioskId: (await pairKioskByHand(t, brand)).id } }),
  },
};
