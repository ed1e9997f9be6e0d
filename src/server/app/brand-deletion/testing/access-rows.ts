import type { AccessRow, AccessRows, Scene } from '#server/testing/access.ts';
import { lastCode } from '#server/testing/factories.ts';

const toManager = ({ staff }: Scene) => ({ body: { newOwnerId: staff.manager.id } });

const confirming = (act: string): AccessRow => ({
  allowed: 'owner',
  async prepare(scene) {
    const { t, brand } = scene;
    await brand.owner.post(`${brand.path}/initiate-${act}`, toManager(scene).body);
    return { body: { confirmationCode: await lastCode(t, brand.owner.uuid) } };
  },
});

export const rows: AccessRows = {
  'POST /brands/:brandId/initiate-transfer': { allowed: 'owner', prepare: toManager },
  'POST /brands/:brandId/confirm-transfer': confirming('transfer'),
  'POST /brands/:brandId/cancel-transfer': { allowed: 'owner' },
  'POST /brands/:brandId/initiate-delete': { allowed: 'owner' },
  'POST /brands/:brandId/confirm-delete': confirming('delete'),
  'POST /brands/:brandId/cancel-delete': { allowed: 'owner' },
};
