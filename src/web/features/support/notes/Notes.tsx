import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Note } from '#contracts/support/notes/routes.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { api } from '#web/lib/api.ts';
import { useDraft } from '#web/lib/drafts.ts';
import { refresh } from '#web/lib/queries.ts';
import { warnOfMentions } from '../replies/warn-of-mentions.ts';
import { paramsOf } from '../tickets/api.ts';
import { NoteCard } from './NoteCard.tsx';
import { NoteForm } from './NoteForm.tsx';

export function Notes({ ticket, notes }: { ticket: Ticket; notes: Note[] }): ReactNode {
  const [draft, setDraft, dropSent] = useDraft(useDraftKey(`ticket-${ticket.id}:note`));
  const add = async (noteText: string): Promise<void> => {
    await api('POST /brands/:brandId/tickets/:ticketId/internal-notes', {
      params: paramsOf(ticket),
      body: { noteText },
    }).then(warnOfMentions);
    dropSent();
    await refresh('ticket');
  };
  return (
    <section aria-label="Internal Notes" className="flex flex-col gap-3">
      <h2 className="flex items-center gap-2 font-semibold">
        <Lock className="size-3.5! text-warning" />
        Internal Notes
      </h2>
      <NoteForm
        ticket={ticket}
        verb="add"
        text={draft}
        setText={setDraft}
        save={add}
        onCancel={() => setDraft('')}
      />
      <ul className="flex flex-col gap-2 empty:hidden">
        {notes.map((note) => (
          <NoteCard key={note.id} ticket={ticket} note={note} />
        ))}
      </ul>
    </section>
  );
}
