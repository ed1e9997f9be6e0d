import { userById } from '#server/identity/auth/users.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { AccessRows, Scene } from '#server/testing/access.ts';
import { makeOperator } from '#server/testing/factories.ts';
import { startTransfer } from '../transfers.ts';

async function underWay({ t, brand, staff }: Scene) {
  const starter = await userById(t.desk, (await makeOperator(t)).id);
  await transact(t.desk, (tx) => startTransfer(tx, starter, brand.id, staff.manager.row, 'Sample'));
  return {};
}

export const rows: AccessRows = {
  'POST /operator/brands/:brandId/transfer': {
    allowed: 'operator',
    prepare: ({ staff }) => ({ body: { avatar: staff.manager.uuid, reason: 'Sample' } }),
  },
  'DELETE /operator/brands/:brandId/transfer': { allowed: 'operator', prepare: underWay },
  'DELETE /brands/:brandId/operator-transfer': { allowed: 'owner', prepare: underWay },
};
