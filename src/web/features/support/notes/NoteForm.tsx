import { clsx } from 'clsx';
import { useRef, type ReactNode, type SyntheticEvent } from 'react';
import { LIMITS } from '#contracts/platform/limits.ts';
import { fitsLimit } from '#contracts/platform/text.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { errorMessage } from '#web/lib/api-error.ts';
import { useChange } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { Counter, Textarea } from '#web/ui/Field.tsx';
import { submitOnCtrlEnter } from '../replies/api.ts';
import { useCompletion } from '../replies/use-completion.tsx';
import { useMentions } from './use-mentions.tsx';

interface Props {
  ticket: Ticket;
  verb: 'add' | 'update';
  text: string;
  setText: (text: string) => void;
  save: (noteText: string) => Promise<void>;
  onCancel: () => void;
}

export function NoteForm({ ticket, verb, text, setText, save, onCancel }: Props): ReactNode {
  const { mutate, isPending, error } = useChange(save);
  const isValid = text.trim() !== '' && fitsLimit(text, LIMITS.note);
  const isNew = verb === 'add';
  const box = useRef<HTMLTextAreaElement>(null);
  const completion = useCompletion(box, { text, setText }, [useMentions(ticket, text)]);
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (isValid && !isPending) mutate(text);
  };
  return (
    <form onSubmit={submit} className="relative flex flex-col gap-2">
      {completion.list}
      <Textarea
        ref={box}
        {...completion.boxProps}
        rows={3}
        autoFocus={!isNew}
        aria-label={isNew ? 'Add a note' : 'Edit note'}
        placeholder="Add a note, or @mention someone"
        value={text}
        readOnly={isPending}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={(event) => completion.takesKey(event) || submitOnCtrlEnter(event)}
        className={clsx('resize-none', isNew && 'border-0! bg-transparent! px-1! outline-none!')}
      />
      {error && (
        <p role="alert" className="text-xs text-danger">
          {errorMessage(error, [
            `Failed to ${verb} internal note`,
            `Network error ${isNew ? 'adding' : 'updating'} internal note`,
          ])}
        </p>
      )}
      <div className="flex items-center gap-1">
        <Counter text={text} max={LIMITS.note} />
        <Button size="sm" variant="ghost" className="ms-auto" onClick={onCancel}>
          Cancel
        </Button>
        <Button size="sm" type="submit" disabled={!isValid} busy={isPending}>
          {isNew ? 'Add Note' : 'Save'}
        </Button>
      </div>
    </form>
  );
}
