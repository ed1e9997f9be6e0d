import { Hand, StickyNote } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { TicketDetail } from '#contracts/support/ticket-page/records.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useMembers } from '#web/features/brands/brand/members.ts';
import { useCommands } from '#web/features/platform/shortcuts/commands.ts';
import { useUser } from '#web/lib/session.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { keepClearOfToasts } from '#web/ui/pinned.ts';
import { Presence } from '../live/Presence.tsx';
import { usePresence } from '../live/use-presence.ts';
import { MergedNotice } from '../merging/MergedNotice.tsx';
import { NewNote, useNoteDraft } from '../notes/NewNote.tsx';
import type { Neighbours } from '../queues/use-neighbours.ts';
import type { ReplyDraft } from '../replies/use-reply-draft.ts';
import { useTicketActions } from '../tickets/use-ticket-actions.ts';
import { Composer } from './Composer.tsx';
import { Modes, type Mode } from './Modes.tsx';

function NoReplies({
  ticket,
  hasDraft,
  onNote,
}: {
  ticket: Ticket;
  hasDraft: boolean;
  onNote: () => void;
}): ReactNode {
  const userId = useUser()?.id;
  const self = useMembers(ticket.brand_id).find(({ user_id }) => user_id === userId);
  const { assign } = useTicketActions(ticket);
  const { can, status, assigned_to_name } = ticket;
  const actions = (
    <>
      <Button size="sm" icon={StickyNote} onClick={onNote}>
        Add a note
      </Button>
      {can.pass && !can.claim && self && (
        <Button size="sm" icon={Hand} onClick={() => assign(self)}>
          Take it over
        </Button>
      )}
    </>
  );
  return (
    <Banner tone="neutral" action={actions}>
      {can.work ? (
        `This ticket is ${status === 'trash' ? 'in the trash' : status} and takes no replies.`
      ) : (
        <>
          <bdi>{assigned_to_name ?? 'Nobody'}</bdi> has this ticket. You can read it and add notes.
        </>
      )}
      {hasDraft && ` Your draft is kept, in case it ${can.work ? 'is reopened' : 'comes back to you'}.`}
    </Banner>
  );
}

interface Props {
  detail: TicketDetail;
  draft: ReplyDraft;
  goOnAfter: Neighbours['goOnAfter'];
}

/** Pinned under the thread: the box for a reply or a note, or why there is none. */
export function WritingArea({ detail: { ticket, can_follow_merge }, draft, goOnAfter }: Props): ReactNode {
  const { others, typed } = usePresence(ticket, draft.text !== '');
  const [note] = useNoteDraft(ticket);
  const [isNoting, setIsNoting] = useState(note !== '' && draft.text === '');
  const boxes = useRef<HTMLDivElement>(null);
  // At once, because the next key may already be part of the text.
  const setNoting = (on: boolean): void => {
    flushSync(() => setIsNoting(on));
    boxes.current?.querySelector<HTMLElement>('form:not([hidden]) textarea')?.focus();
  };
  const choose = (mode: Mode): void => {
    if (mode !== 'note') draft.setInternal(mode === 'internal');
    setNoting(mode === 'note');
  };
  const { can, merged_into } = ticket;
  useCommands({ note: !merged_into && (() => setNoting(true)) });
  return (
    <div ref={keepClearOfToasts} className="mx-auto w-full max-w-4xl px-3 pb-3 @2xl:px-6 @2xl:pb-5">
      <Presence others={others} />
      <div ref={boxes}>
        {can.reply && (
          <Composer
            ticket={ticket}
            draft={draft}
            onType={typed}
            goOnAfter={goOnAfter}
            isHidden={isNoting}
            setNoting={setNoting}
          />
        )}
        {merged_into ? (
          <MergedNotice ticket={ticket} intoId={merged_into} canFollow={can_follow_merge} />
        ) : isNoting ? (
          <NewNote ticket={ticket} onCancel={() => setNoting(false)}>
            <Modes current="note" onChoose={can.reply ? choose : undefined} />
          </NewNote>
        ) : (
          !can.reply && (
            <NoReplies ticket={ticket} hasDraft={draft.text !== ''} onNote={() => setNoting(true)} />
          )
        )}
      </div>
    </div>
  );
}
