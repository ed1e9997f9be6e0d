import type { AccessRow, AccessRows } from '#server/testing/access.ts';

const row: AccessRow = {
  allowed: 'representative',
  prepare: () => ({ params: { bannerKey: 'new_user_setup_guide' } }),
};

export const rows: AccessRows = {
  'GET /brands/:brandId/banners/:bannerKey/dismissed': row,
  'POST /brands/:brandId/banners/:bannerKey/dismiss': row,
};
