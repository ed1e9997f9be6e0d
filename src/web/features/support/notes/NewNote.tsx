import type { ReactNode } from 'react';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { api } from '#web/lib/api.ts';
import { useDraft } from '#web/lib/drafts.ts';
import { refresh } from '#web/lib/queries.ts';
import { warnOfMentions } from '../replies/warn-of-mentions.ts';
import { paramsOf } from '../tickets/api.ts';
import { NoteForm } from './NoteForm.tsx';

export function useNoteDraft(ticket: Ticket): ReturnType<typeof useDraft> {
  return useDraft(useDraftKey(`ticket-${ticket.id}:note`));
}

/** Its `children` head it. */
export function NewNote({
  ticket,
  onCancel,
  children,
}: {
  ticket: Ticket;
  onCancel: () => void;
  children: ReactNode;
}): ReactNode {
  const [draft, setDraft, dropSent] = useNoteDraft(ticket);
  const add = async (noteText: string): Promise<void> => {
    await api('POST /brands/:brandId/tickets/:ticketId/internal-notes', {
      params: paramsOf(ticket),
      body: { noteText },
    }).then(warnOfMentions);
    dropSent();
    await refresh('ticket');
  };
  const cancel = (): void => {
    setDraft('');
    onCancel();
  };
  return (
    <section
      aria-label="Write a note"
      className="rounded-lg border border-warning/40 bg-warning-soft has-[textarea:focus]:border-warning"
    >
      {children}
      <div className="ps-3 pe-2 pb-2">
        <NoteForm ticket={ticket} verb="add" text={draft} setText={setDraft} save={add} onCancel={cancel} />
      </div>
    </section>
  );
}
