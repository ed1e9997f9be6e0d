import type { AccessRows } from '#server/testing/access.ts';

export const rows: AccessRows = {
  'GET /brands/:brandId/setup': { allowed: 'co-owner' },
  'POST /brands/:brandId/test-ticket': { allowed: 'co-owner' },
};
