import type { AccessRows } from '#server/testing/access.ts';

export const rows: AccessRows = { 'POST /brands/:brandId/customer-logout': { allowed: 'customer' } };
