import type { AccessRows } from '#server/testing/access.ts';
import { form } from '#server/testing/client.ts';
import { makeImage } from '#server/testing/factories.ts';

const allowed = 'co-owner';

export const rows: AccessRows = {
  'GET /brands/:brandId/look': { allowed },
  'PUT /brands/:brandId/look': { allowed, prepare: () => ({ body: { accent: '#b4532a' } }) },
  'POST /brands/:brandId/look/banner': {
    allowed,
    prepare: async () => ({ body: form({ banner: await makeImage('banner.png', { width: 600 }) }) }),
  },
  'DELETE /brands/:brandId/look/banner': { allowed },
  'PUT /brands/:brandId/look/versions/:language': {
    allowed,
    prepare: () => ({ params: { language: 'de' }, body: { custom_message: 'Willkommen' } }),
  },
};
