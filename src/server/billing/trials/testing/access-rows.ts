import type { AccessRows } from '#server/testing/access.ts';

export const rows: AccessRows = {
  'GET /trials/brand/:brandId/status': { allowed: 'representative' },
  'GET /trials/brand/:brandId/limitations': { allowed: 'representative' },
};
