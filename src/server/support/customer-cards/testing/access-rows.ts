import type { AccessRows } from '#server/testing/access.ts';
import { sceneTicket } from '../../tickets/testing/scenes.ts';

export const rows: AccessRows = {
  'PUT /brands/:brandId/customers/:uuid/note': {
    allowed: 'representative',
    prepare: async (scene) => ({
      params: { uuid: (await sceneTicket(scene)).customer.uuid },
      body: { note: 'Text' },
    }),
  },
};
