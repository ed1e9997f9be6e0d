import type { AccessRows } from '#server/testing/access.ts';
import { form } from '#server/testing/client.ts';
import { makeImage } from '#server/testing/factories.ts';

export const rows: AccessRows = {
  'PUT /brands/:brandId/profile': { allowed: 'co-owner', prepare: () => ({ body: { name: 'Renamed' } }) },
  'POST /brands/:brandId/logo': {
    allowed: 'co-owner',
    prepare: async () => ({ body: form({ logo: await makeImage('logo.png', { width: 250 }) }) }),
  },
};
