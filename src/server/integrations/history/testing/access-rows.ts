import type { AccessRow, AccessRows } from '#server/testing/access.ts';
import { historyForm, importHistory, uploadHistory } from './factories.ts';

const allowed = 'co-owner';
const onWaiting = (body?: object): AccessRow => ({
  allowed,
  prepare: async ({ brand }) => ({
    params: { importId: (await uploadHistory(brand, undefined, { start: 'false' })).id },
    body,
  }),
});
const onDone: AccessRow = {
  allowed,
  prepare: async ({ t, brand }) => ({ params: { importId: (await importHistory(t, brand)).id } }),
};

export const rows: AccessRows = {
  'POST /brands/:brandId/imports': { allowed, prepare: () => ({ body: historyForm() }) },
  'GET /brands/:brandId/imports': { allowed },
  'GET /brands/:brandId/imports/:importId': onWaiting(),
  'GET /brands/:brandId/imports/:importId/rejected': onWaiting(),
  'POST /brands/:brandId/imports/:importId/preview': onWaiting({}),
  'POST /brands/:brandId/imports/:importId/start': onWaiting({}),
  'POST /brands/:brandId/imports/:importId/undo': onDone,
  'DELETE /brands/:brandId/imports/:importId': onWaiting(),
};
