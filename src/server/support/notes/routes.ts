import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { once } from '#server/platform/idempotency/idempotency.ts';
import { mentionWarning } from '../notifications/mentions.ts';
import { requireTicket } from '../tickets/queries.ts';
import { notesOf, requireNote } from './queries.ts';
import { addNote, deleteNote, editNote } from './write-note.ts';

export function noteRoutes(route: Router): void {
  route('GET /brands/:brandId/tickets/:ticketId/internal-notes', async ({ desk, caller, params }) => {
    await requireTicket(desk, caller, params.ticketId);
    return { notes: await notesOf(desk, caller, params.ticketId) };
  });

  route('POST /brands/:brandId/tickets/:ticketId/internal-notes', async (call) => {
    const { desk, caller, body, params } = call;
    const noteId = await once(desk, call.idempotency, (tx) =>
      addNote(tx, caller, params.ticketId, body.noteText),
    );
    return {
      success: true,
      message: 'Note added',
      warning: await mentionWarning(desk, caller, params.ticketId, body.noteText),
      note: await requireNote(desk, caller, { ...params, noteId }),
    };
  });

  route('PUT /brands/:brandId/tickets/:ticketId/internal-notes/:noteId', async (call) => {
    const { desk, caller, body, params } = call;
    await transact(desk, (tx) => editNote(tx, caller, params, body.noteText));
    return {
      success: true,
      message: 'Note updated',
      warning: await mentionWarning(desk, caller, params.ticketId, body.noteText),
      note: await requireNote(desk, caller, params),
    };
  });

  route(
    'DELETE /brands/:brandId/tickets/:ticketId/internal-notes/:noteId',
    async ({ desk, caller, params }) => {
      await transact(desk, (tx) => deleteNote(tx, caller, params));
      return { success: true, message: 'Note deleted' };
    },
  );
}
