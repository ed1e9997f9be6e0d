import type { AccessRows } from '#server/testing/access.ts';

export const rows: AccessRows = { 'GET /brands/:brandId/attention': { allowed: 'representative' } };
