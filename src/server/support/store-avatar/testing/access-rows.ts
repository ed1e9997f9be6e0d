import { pairByHand } from '#server/grid/devices/testing/device.ts';
import type { AccessRows } from '#server/testing/access.ts';

export const rows: AccessRows = {
  'GET /brands/:brandId/channel-settings': { allowed: 'co-owner' },
  'PATCH /brands/:brandId/channel-settings': {
    allowed: 'co-owner',
    prepare: () => ({ body: { im_tickets_enabled: true } }),
  },
  'GET /brands/:brandId/store-avatar': { allowed: 'co-owner' },
  'DELETE /brands/:brandId/store-avatar': {
    allowed: 'co-owner',
    async prepare({ t, brand }) {
      const { code } = (await brand.owner.post(`${brand.path}/pairing-codes`, { kind: 'store_avatar' })).body;
      await pairByHand(t, 'store_avatar', code);
      return {};
    },
  },
};
