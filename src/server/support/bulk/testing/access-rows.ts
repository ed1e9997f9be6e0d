import { sceneTicket } from '#server/support/tickets/testing/scenes.ts';
import type { AccessRows } from '#server/testing/access.ts';

const allowed = 'representative';

export const rows: AccessRows = {
  'POST /brands/:brandId/tickets/bulk': {
    allowed,
    foreignBody: 200,
    prepare: async (scene) => ({ body: { action: 'mark_read', ids: [(await sceneTicket(scene)).id] } }),
  },
  'POST /brands/:brandId/tickets/bulk-reply': {
    allowed,
    foreignBody: 200,
    prepare: async (scene) => ({ body: { message: 'Text', ids: [(await sceneTicket(scene)).id] } }),
  },
};
