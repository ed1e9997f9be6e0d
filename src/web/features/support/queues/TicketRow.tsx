import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { AlarmClock, Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import { shorten } from '#contracts/platform/text.ts';
import type { Queue } from '#contracts/support/queues/rules.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { PRIORITY_LABELS, STATUS_LABELS } from '#contracts/support/tickets/status.ts';
import { Time } from '#web/ui/Time.tsx';
import { TagList } from '../tags/TagList.tsx';
import { displayId, paramsOf } from '../tickets/api.ts';
import { Person, PriorityMark, StatusBadge, UnreadDot } from '../tickets/badges.tsx';
import { SelectRow, type Selection } from '../tickets/selection.tsx';

const NAME_LENGTH = 20;
const SUBJECT_LENGTH = 40;

const AS_CARD =
  '@max-4xl:grid @max-4xl:grid-cols-[2rem_auto_auto_minmax(0,1fr)_auto] @max-4xl:items-center @max-4xl:gap-x-2.5 @max-4xl:gap-y-1.5 @max-4xl:border-b @max-4xl:py-3 @max-4xl:ps-2 @max-4xl:pe-4 @max-4xl:*:h-auto! @max-4xl:*:min-w-0 @max-4xl:*:border-0! @max-4xl:*:p-0!';

/** A narrow table gives the avatars' room to the subject. */
const WHEN_TIGHT = '@4xl:@max-6xl:**:data-initials:hidden';

/** What every new ticket has is small print in a table, and left out of a card. */
const DEFAULT = 'text-xs @max-4xl:hidden';

interface Props {
  ticket: Ticket;
  selection: Selection<Ticket>;
  queue?: Queue;
  agentUuid?: string;
}

function When({ ticket, queue }: Pick<Props, 'ticket' | 'queue'>): ReactNode {
  const { snoozed_until, waiting_since, updated_at, is_overdue } = ticket;
  if (queue === 'snoozed' && snoozed_until)
    return <Time value={snoozed_until} className="whitespace-nowrap" />;
  const isLate = is_overdue && !snoozed_until;
  return (
    <span className={clsx('flex items-center gap-1.5 whitespace-nowrap', isLate && 'text-warning')}>
      <Time value={(queue === 'needs_reply' && waiting_since) || updated_at} as="recent" />
      {isLate && (
        <span role="img" aria-label="Overdue" title="Overdue">
          <Flame className="size-3.5!" />
        </span>
      )}
      {snoozed_until && (
        <span role="img" aria-label="Snoozed" title="Snoozed">
          <AlarmClock className="size-3.5!" />
        </span>
      )}
    </span>
  );
}

export function TicketRow({ ticket, selection, queue, agentUuid }: Props): ReactNode {
  const { customer_avatar_name: customer, assigned_to_name: agent, is_unread } = ticket;
  const link = { to: '/dashboard/brands/$brandId/tickets/$ticketId', params: paramsOf(ticket) } as const;
  // The subject's link covers the row. Cells with a tooltip lie above it, so they are links too.
  const raised = { ...link, tabIndex: -1, className: 'relative flex min-h-6 items-center' };
  return (
    <tr
      className={clsx(
        'relative text-muted',
        AS_CARD,
        WHEN_TIGHT,
        selection.has(ticket.id) && 'bg-accent-soft!',
      )}
    >
      <td className="col-start-1 row-span-3 row-start-1 -mt-1 self-start @4xl:ps-4! @4xl:pe-0!">
        <SelectRow selection={selection} id={ticket.id} name={`ticket ${displayId(ticket)}`} />
      </td>
      <td className="col-start-5 row-start-2 truncate text-xs @max-4xl:text-end @4xl:pe-0!">
        {displayId(ticket)}
      </td>
      <td className={clsx('col-span-3 col-start-2 row-start-1', is_unread && 'font-semibold text-ink')}>
        <Link {...raised}>
          <Person name={customer} uuid={ticket.customer_uuid} label={shorten(customer, NAME_LENGTH)} />
        </Link>
      </td>
      <td className="col-span-3 col-start-2 row-start-2 @4xl:ps-6!">
        <Link
          {...link}
          data-ticket={ticket.id}
          className={clsx(
            'flex min-h-6 items-center gap-2 text-ink outline-none after:absolute after:inset-0 focus-visible:after:outline-2 focus-visible:after:-outline-offset-2 focus-visible:after:outline-accent',
            is_unread && 'font-semibold',
          )}
        >
          {is_unread && <UnreadDot className="@4xl:-ms-4" />}
          <bdi title={ticket.subject} className="relative z-1 truncate">
            {shorten(ticket.subject, SUBJECT_LENGTH)}
          </bdi>
          {ticket.tags.length > 0 && (
            <span className="flex h-5 min-w-0 flex-1 flex-wrap items-center gap-1 overflow-hidden before:h-5">
              <TagList tags={ticket.tags} max={2} />
            </span>
          )}
        </Link>
      </td>
      <td className={clsx('col-start-2 row-start-3', ticket.status === 'pending' && DEFAULT)}>
        {ticket.status === 'pending' ? STATUS_LABELS.pending : <StatusBadge status={ticket.status} />}
      </td>
      <td
        className={clsx(
          'col-start-3 row-start-3 @max-4xl:text-xs',
          ticket.priority === 'medium' && DEFAULT,
          ticket.status === 'pending' && '@max-4xl:-ms-2.5',
        )}
      >
        {ticket.priority === 'medium' ? PRIORITY_LABELS.medium : <PriorityMark priority={ticket.priority} />}
      </td>
      <td
        className={clsx(
          'col-span-2 col-start-4 row-start-3 @max-4xl:ms-auto @max-4xl:max-w-full @max-4xl:text-xs',
          !agent && DEFAULT,
        )}
      >
        <Link {...raised}>{agent ? <Person name={agent} uuid={agentUuid} /> : 'Unassigned'}</Link>
      </td>
      <td className="col-start-5 row-start-1 text-xs @max-4xl:ms-auto">
        <Link {...raised}>
          <When ticket={ticket} queue={queue} />
        </Link>
      </td>
    </tr>
  );
}
