import type { AccessRow, AccessRows } from '#server/testing/access.ts';
import { fileForm, uploadSales } from './factories.ts';

const allowed = 'co-owner';

const onImport = (body?: object): AccessRow => ({
  allowed,
  prepare: async ({ brand }) => ({ params: { importId: (await uploadSales(brand)).id }, body }),
});

export const rows: AccessRows = {
  'POST /brands/:brandId/sales-imports': { allowed, prepare: () => ({ body: fileForm() }) },
  'GET /brands/:brandId/sales-imports': { allowed },
  'GET /brands/:brandId/sales-imports/:importId': onImport(),
  'POST /brands/:brandId/sales-imports/:importId/preview': onImport({}),
  'POST /brands/:brandId/sales-imports/:importId/start': onImport({}),
  'DELETE /brands/:brandId/sales-imports/:importId': onImport(),
};
