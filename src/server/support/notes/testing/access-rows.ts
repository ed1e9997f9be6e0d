import type { AccessRows, Scene } from '#server/testing/access.ts';
import { ok } from '../../tickets/testing/factories.ts';
import { onTicket, sceneTicket } from '../../tickets/testing/scenes.ts';

const allowed = 'representative';

const onOwnNote = (body?: unknown) => async (scene: Scene) => {
  const { path, params } = await sceneTicket(scene);
  const { note } = await ok(scene.actor.post(`${path}/internal-notes`, { noteText: 'Text' }));
  return { params: { ...params, noteId: note.id }, body };
};

export const rows: AccessRows = {
  'GET /brands/:brandId/tickets/:ticketId/internal-notes': { allowed, prepare: onTicket() },
  'POST /brands/:brandId/tickets/:ticketId/internal-notes': {
    allowed,
    prepare: onTicket({ noteText: 'Text' }),
  },
  'PUT /brands/:brandId/tickets/:ticketId/internal-notes/:noteId': {
    allowed,
    prepare: onOwnNote({ noteText: 'Edited' }),
  },
  'DELETE /brands/:brandId/tickets/:ticketId/internal-notes/:noteId': { allowed, prepare: onOwnNote() },
};
