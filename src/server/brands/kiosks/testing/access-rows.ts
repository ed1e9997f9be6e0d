import { pairKioskByHand } from '#server/grid/devices/testing/device.ts';
import type { AccessRows } from '#server/testing/access.ts';

export const rows: AccessRows = {
  'GET /brands/:brandId/kiosk-script': { allowed: 'co-owner' },
  'GET /brands/:brandId/customer-hud-script': { allowed: 'co-owner' },
  'DELETE /brands/:brandId/kiosks/:kioskId': {
    allowed: 'co-owner',
    prepare: async ({ t, brand }) => ({ params: { kioskId: (await pairKioskByHand(t, brand)).id } }),
  },
};
