import { resetAllowances } from '#server/platform/allowances/allowances.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { AccessRows } from '#server/testing/access.ts';
import { suspendBrand } from '../suspension.ts';

export const rows: AccessRows = {
  'POST /brands/:brandId/reports': {
    allowed: 'everyone',
    async prepare({ t }) {
      await resetAllowances(t.desk, 'reports:');
      return { body: { kind: 'spam', message: 'Sample' } };
    },
  },
  'PUT /operator/brands/:brandId/suspension': {
    allowed: 'operator',
    prepare: () => ({ body: { reason: 'Sample' } }),
  },
  'DELETE /operator/brands/:brandId/suspension': {
    allowed: 'operator',
    async prepare({ t, brand }) {
      await transact(t.desk, (tx) => suspendBrand(tx, brand.id, 'Sample'));
      return {};
    },
  },
  'PUT /operator/brands/:brandId/stranger-limit': {
    allowed: 'operator',
    prepare: () => ({ body: { limit: 80 } }),
  },
};
