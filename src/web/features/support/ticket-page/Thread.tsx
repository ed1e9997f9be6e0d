import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { TicketDetail } from '#contracts/support/ticket-page/records.ts';
import { useUser } from '#web/lib/session.ts';
import { Time } from '#web/ui/Time.tsx';
import { NoteCard } from '../notes/NoteCard.tsx';
import { Message } from '../replies/Message.tsx';
import { ReplyMessage } from '../replies/ReplyMessage.tsx';
import { detailQuery, paramsOf } from '../tickets/api.ts';
import { EarlierReplies } from '../tickets/EarlierReplies.tsx';
import { ActivityLine, RatingCard } from './ActivityLine.tsx';

/** The original message, then replies, notes, activity and the rating in the order in which they happened. */
export function Thread({
  detail: { ticket, replies, earlier, notes, activity, rating },
}: {
  detail: TicketDetail;
}): ReactNode {
  const userId = useUser()?.id;
  const scroller = useRef<HTMLDivElement>(null);
  const lastOwnId = replies.findLast(({ user_id }) => user_id === userId)?.id ?? 0;
  const isOwnLast = replies.at(-1)?.id === lastOwnId;
  useLayoutEffect(() => {
    if (isOwnLast) scroller.current?.scrollTo({ top: 0 });
  }, [isOwnLast, lastOwnId]);
  const ownNoteId = notes[0]?.user_id === userId ? notes[0]?.id : undefined;
  useLayoutEffect(() => {
    if (ownNoteId) scroller.current?.scrollTo({ top: 0 });
  }, [ownNoteId]);
  const shownFrom = (earlier && replies[0]?.created_at) || '';

  const entries = [
    ...replies.map((reply) => ({
      at: reply.created_at,
      node: <ReplyMessage key={`reply ${reply.id}`} ticket={ticket} reply={reply} />,
    })),
    ...notes.toReversed().map((note) => ({
      at: note.created_at,
      node: <NoteCard key={`note ${note.id}`} ticket={ticket} note={note} />,
    })),
    ...activity.map((entry) => ({
      at: entry.created_at,
      node: <ActivityLine key={`activity ${entry.id}`} activity={entry} />,
    })),
    ...(rating
      ? [
          {
            at: rating.created_at,
            node: <RatingCard key="rating" rating={rating} customer={ticket.customer_avatar_name} />,
          },
        ]
      : []),
  ]
    .filter(({ at }) => at >= shownFrom)
    .toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));

  // A reversed column starts at its end, and stays there as it grows.
  return (
    <div
      ref={scroller}
      role="log"
      aria-label="Conversation"
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it.
      tabIndex={0}
      className="relative flex min-h-0 flex-1 flex-col-reverse overflow-y-auto -outline-offset-2!"
    >
      <div className="mx-auto mb-auto flex w-full max-w-4xl flex-col gap-4 px-4 py-5 @2xl:px-6">
        <Message
          side="customer"
          author={ticket.customer_avatar_name}
          uuid={ticket.customer_uuid}
          at={ticket.created_at}
          text={ticket.body}
          files={ticket.files}
        >
          {ticket.edited_at && (
            <span>
              Edited <Time value={ticket.edited_at} />
            </span>
          )}
        </Message>
        {earlier && (
          <EarlierReplies
            ticketId={ticket.id}
            count={earlier.count}
            queryFor={(part) => detailQuery(paramsOf(ticket), part)}
          />
        )}
        {entries.map(({ node }) => node)}
      </div>
    </div>
  );
}
