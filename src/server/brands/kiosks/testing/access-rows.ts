import type { AccessRows } from '#server/testing/access.ts';

export const rows: AccessRows = {
  'GET /brands/:brandId/kiosk-script': { allowed: 'co-owner' },
  'GET /brands/:brandId/customer-hud-script': { allowed: 'co-owner' },
};
