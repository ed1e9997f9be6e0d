import type { AccessRows } from '#server/testing/access.ts';
import { connectSource, makeUnreadableNotice } from './factories.ts';

const allowed = 'co-owner';
const params = { kind: 'marketplace' };

export const rows: AccessRows = {
  'GET /brands/:brandId/sales-sources': { allowed },
  'PUT /brands/:brandId/sales-sources/:kind': {
    allowed,
    prepare: () => ({ params, body: { salt: 'pepper' } }),
  },
  'DELETE /brands/:brandId/sales-sources/:kind': {
    allowed,
    prepare: ({ t, brand }) => connectSource(t, brand, 'marketplace').then(() => ({ params })),
  },
  'GET /brands/:brandId/unread-notices': { allowed },
  'DELETE /brands/:brandId/unread-notices/:noticeId': {
    allowed,
    prepare: async ({ t, brand }) => ({ params: { noticeId: await makeUnreadableNotice(t, brand) } }),
  },
};
