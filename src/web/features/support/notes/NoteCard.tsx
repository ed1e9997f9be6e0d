import { Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ROLE_LABELS } from '#contracts/platform/roles.ts';
import type { Note } from '#contracts/support/notes/routes.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { api } from '#web/lib/api.ts';
import { useDraft } from '#web/lib/drafts.ts';
import { optimistically, refresh } from '#web/lib/queries.ts';
import { askToConfirm } from '#web/ui/confirm.ts';
import { PlainText } from '#web/ui/PlainText.tsx';
import { Time } from '#web/ui/Time.tsx';
import { toastError } from '#web/ui/toast.ts';
import { QuietButton } from '../replies/QuietButton.tsx';
import { warnOfMentions } from '../replies/warn-of-mentions.ts';
import { detailQuery, paramsOf } from '../tickets/api.ts';
import { NoteForm } from './NoteForm.tsx';

async function deleteNote(ticket: Ticket, noteId: number): Promise<void> {
  const message = 'Are you sure you want to delete this internal note?';
  if (!(await askToConfirm({ title: 'Delete Note', message, action: 'Delete', danger: true }))) return;
  await optimistically(
    detailQuery(paramsOf(ticket)),
    (detail) => ({ ...detail, notes: detail.notes.filter(({ id }) => id !== noteId) }),
    () =>
      api('DELETE /brands/:brandId/tickets/:ticketId/internal-notes/:noteId', {
        params: { ...paramsOf(ticket), noteId },
      }),
  ).catch((error: unknown) =>
    toastError(error, ['Failed to delete internal note', 'Network error deleting internal note']),
  );
}

export function NoteCard({ ticket, note }: { ticket: Ticket; note: Note }): ReactNode {
  const [draft, setDraft] = useDraft(useDraftKey(`note-${note.id}:edit`));
  const [editing, setEditing] = useState(draft !== '');

  const edit = (on: boolean): void => {
    setDraft(on ? note.note_text : '');
    setEditing(on);
  };
  const save = async (noteText: string): Promise<void> => {
    const params = { ...paramsOf(ticket), noteId: note.id };
    await api('PUT /brands/:brandId/tickets/:ticketId/internal-notes/:noteId', {
      params,
      body: { noteText },
    }).then(warnOfMentions);
    await refresh('ticket');
    edit(false);
  };

  return (
    <article
      aria-label={`Note from ${note.author_name}`}
      className="flex flex-col gap-1 rounded-lg border border-warning/30 bg-warning-soft px-3.5 pt-2 pb-2.5"
    >
      <div className="flex min-h-6 flex-wrap items-center gap-x-2 text-xs text-muted">
        <span className="flex items-center gap-1 font-medium text-warning">
          <Lock className="size-3!" />
          Note
        </span>
        <bdi className="font-medium text-ink">{note.author_name}</bdi>
        {note.rule_name ? 'Automatic' : ROLE_LABELS[note.author_role]}
        <Time value={note.created_at} />
        {note.updated_at !== note.created_at && (
          <span>
            Edited <Time value={note.updated_at} as="recent" />
          </span>
        )}
        {!editing && (
          <span className="ms-auto flex gap-3">
            {note.can.edit && <QuietButton onClick={() => edit(true)}>Edit</QuietButton>}
            {note.can.delete && <QuietButton onClick={() => deleteNote(ticket, note.id)}>Delete</QuietButton>}
          </span>
        )}
      </div>
      {editing ? (
        <NoteForm
          ticket={ticket}
          verb="update"
          text={draft}
          setText={setDraft}
          save={save}
          onCancel={() => edit(false)}
        />
      ) : (
        <PlainText text={note.note_text} />
      )}
    </article>
  );
}
