import type { AccessRows } from '#server/testing/access.ts';

export const rows: AccessRows = {
  'GET /brands/:brandId/role': { allowed: 'representative' },
  'GET /brands/:brandId/hud-secret': { allowed: 'co-owner' },
  'POST /brands/:brandId/regenerate-hud-secret': { allowed: 'co-owner' },
};
