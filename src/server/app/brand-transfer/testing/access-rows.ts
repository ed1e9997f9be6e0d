import type { AccessRow, AccessRows, Scene } from '#server/testing/access.ts';
import { lastCode } from '#server/testing/factories.ts';

const toManager = ({ staff }: Scene) => ({ body: { newOwnerId: staff.manager.id } });

const confirming: AccessRow = {
  allowed: 'owner',
  async prepare(scene) {
    const { t, brand } = scene;
    await brand.owner.post(`${brand.path}/initiate-transfer`, toManager(scene).body);
    return { body: { confirmationCode: await lastCode(t, brand.owner.uuid) } };
  },
};

export const rows: AccessRows = {
  'POST /brands/:brandId/initiate-transfer': { allowed: 'owner', foreignBody: 400, prepare: toManager },
  'POST /brands/:brandId/confirm-transfer': confirming,
  'POST /brands/:brandId/cancel-transfer': { allowed: 'owner' },
};
