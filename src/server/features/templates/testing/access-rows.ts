import type { AccessRows } from '#server/testing/access.ts';

export const rows: AccessRows = {
  'GET /brands/:brandId/inworld-notifications/templates': { allowed: 'co-owner' },
  'POST /brands/:brandId/inworld-notifications/templates': {
    allowed: 'co-owner',
    prepare: () => ({ body: { template_type: 'new_reply', im_template: 'We answered: [DIRECT_LINK]' } }),
  },
};
