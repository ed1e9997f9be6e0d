import { Pencil, Pin } from 'lucide-react';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { fitsLimit } from '#contracts/platform/text.ts';
import { CUSTOMER_NOTE_LIMIT } from '#contracts/support/customer-cards/rules.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { clashIn, errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { useDraft } from '#web/lib/drafts.ts';
import { refresh, useChange } from '#web/lib/queries.ts';
import { storedText } from '#web/lib/store.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button, IconButton } from '#web/ui/Button.tsx';
import { Clash } from '#web/ui/Clash.tsx';
import { Counter, Textarea } from '#web/ui/Field.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { submitOnCtrlEnter } from '../replies/api.ts';

export function StandingNote({ ticket, note }: { ticket: Ticket; note: string }): ReactNode {
  const params = { brandId: ticket.brand_id, uuid: ticket.customer_uuid };
  const key = useDraftKey(`customer-${params.uuid}:note`);
  const [text, setText] = useDraft(key);
  const writtenOver = storedText(`draft:${key}:over`);
  const [isEditing, setEditing] = useState(text !== '');
  /** A colleague's version, once it has been shown here. Saving again replaces it. */
  const [theirs, setTheirs] = useState<string>();
  const save = useChange(() => {
    const previous = { note: theirs ?? writtenOver.get() ?? note };
    return api('PUT /brands/:brandId/customers/:uuid/note', { params, body: { note: text, previous } });
  }, 'ticket');
  const edit = (draft: string | undefined, over = note): void => {
    setText(draft ?? '');
    writtenOver.set(draft === undefined ? null : over);
    setEditing(draft !== undefined);
    setTheirs(undefined);
    save.reset();
  };
  const showClash = (error: Error): void => {
    const current = clashIn(error)?.note;
    if (typeof current !== 'string') return;
    setTheirs(current);
    void refresh('ticket');
  };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    save.mutate(undefined, { onSuccess: () => edit(undefined), onError: showClash });
  };

  if (isEditing) {
    return (
      <form onSubmit={submit} className="flex flex-col gap-2">
        <Textarea
          autoFocus={text === note}
          rows={3}
          aria-label="Standing note"
          placeholder="Shown to the team beside each of their tickets"
          value={text}
          readOnly={save.isPending}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={submitOnCtrlEnter}
        />
        {theirs !== undefined && (
          <Clash
            label="note"
            onUseTheirs={() => edit(undefined)}
            onKeepBoth={() => edit(`${theirs}\n\n${text}`.trim(), theirs)}
          >
            {theirs}
          </Clash>
        )}
        {save.error && !clashIn(save.error) && (
          <FormError message={errorMessage(save.error, 'Failed to save the note')} />
        )}
        <div className="flex items-center gap-1">
          <Counter text={text} max={CUSTOMER_NOTE_LIMIT} />
          <Button size="sm" variant="ghost" className="ms-auto" onClick={() => edit(undefined)}>
            Cancel
          </Button>
          <Button
            size="sm"
            type="submit"
            busy={save.isPending}
            disabled={!fitsLimit(text, CUSTOMER_NOTE_LIMIT)}
          >
            Save
          </Button>
        </div>
      </form>
    );
  }
  if (!note) {
    return (
      <Button size="sm" variant="ghost" icon={Pin} className="-ms-2 self-start" onClick={() => edit('')}>
        Add a standing note
      </Button>
    );
  }
  return (
    <div className="flex items-start gap-2 rounded-md border bg-raised py-1 ps-2.5 pe-1">
      <Pin className="mt-1.5 size-3.5! text-warning" />
      <PlainText text={note} className="min-w-0 flex-1 py-1" />
      <IconButton size="sm" icon={Pencil} label="Edit the standing note" onClick={() => edit(note)} />
    </div>
  );
}
