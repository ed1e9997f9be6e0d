import { pairKioskByHand } from '#server/grid/devices/testing/device.ts';
import type { AccessRows } from '#server/testing/access.ts';

export const rows: AccessRows = {
  'GET /brands/:brandId/inworld-notifications/templates': { allowed: 'co-owner' },
  'POST /brands/:brandId/inworld-notifications/templates': {
    allowed: 'co-owner',
    prepare: () => ({ body: { template_type: 'new_reply', im_template: 'We answered: [DIRECT_LINK]' } }),
  },
  'PUT /brands/:brandId/inworld-notifications/templates/:type/versions/:language': {
    allowed: 'co-owner',
    prepare: () => ({
      params: { type: 'new_reply', language: 'de' },
      body: { im_template: 'Antwort: [DIRECT_LINK]' },
    }),
  },
  'POST /brands/:brandId/inworld-notifications/retrieve-notecards': {
    allowed: 'co-owner',
    prepare: ({ t, brand }) => pairKioskByHand(t, brand).then(() => ({})),
  },
};
