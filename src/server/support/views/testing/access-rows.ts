import type { AccessRows, Scene } from '#server/testing/access.ts';
import { ok } from '../../tickets/testing/factories.ts';

const allowed = 'representative';
const body = { name: 'Refunds', filters: { tag: 'refund' } };

async function onOwnView({ brand, actor }: Scene) {
  const { view } = await ok(actor.post(`${brand.path}/views`, body));
  return { params: { viewId: view.id }, body };
}

export const rows: AccessRows = {
  'GET /brands/:brandId/views': { allowed },
  'POST /brands/:brandId/views': { allowed, prepare: () => ({ body }) },
  'PUT /brands/:brandId/views/:viewId': { allowed, prepare: onOwnView },
  'DELETE /brands/:brandId/views/:viewId': { allowed, prepare: onOwnView },
};
