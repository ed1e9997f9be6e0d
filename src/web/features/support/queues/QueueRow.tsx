import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Package, Reply } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { STATUS_LABELS } from '#contracts/support/tickets/status.ts';
import { Avatar } from '#web/ui/Avatar.tsx';
import { TagList } from '../tags/TagList.tsx';
import { ticketAddress } from '../tickets/addresses.ts';
import { PriorityMark, STATUS_LOOKS, UnreadDot } from '../tickets/badges.tsx';
import type { Row } from './steady-rows.ts';
import { Wait } from './Wait.tsx';

/** The product, and whatever is not as a new ticket has it. */
function Marks({ ticket: { status, priority, tags }, preview }: Row): ReactNode {
  const { icon: Icon } = STATUS_LOOKS[status];
  return (
    <span className="mt-1 flex h-5 flex-wrap items-center gap-x-2.5 overflow-hidden text-xs leading-5 text-muted empty:hidden [&_svg]:size-3.5!">
      {priority !== 'medium' && <PriorityMark priority={priority} />}
      {status !== 'pending' && (
        <span className="flex items-center gap-1">
          <Icon />
          {STATUS_LABELS[status]}
        </span>
      )}
      {preview?.product && (
        <span title={preview.product} className="flex max-w-fit min-w-0 flex-1 basis-16 items-center gap-1">
          <Package role="img" aria-label="Product" />
          <bdi className="truncate">{preview.product}</bdi>
        </span>
      )}
      {tags.length > 0 && (
        <span className="flex items-center gap-1">
          <TagList tags={tags} max={2} />
        </span>
      )}
    </span>
  );
}

interface Props extends Row {
  /** Left out where the whole list is one member's. */
  showsAgent: boolean;
  agentUuid?: string;
}

export const QueueRow = memo(function QueueRow({
  ticket,
  preview,
  hasLeft,
  showsAgent,
  agentUuid,
}: Props): ReactNode {
  const { customer_avatar_name: customer, assigned_to_name: agent, subject } = ticket;
  const isUnread = ticket.is_unread && !hasLeft;
  return (
    <Link
      {...ticketAddress(ticket.brand_id, ticket.id)}
      data-ticket={ticket.id}
      className="flex min-w-0 flex-1 flex-col gap-0.5 py-2.5 pe-4 outline-none *:relative before:absolute before:inset-0 focus-visible:before:outline-2 focus-visible:before:-outline-offset-2 focus-visible:before:outline-accent"
    >
      <span className="flex items-center gap-2">
        <bdi title={customer} className={clsx('truncate', isUnread ? 'font-semibold' : 'font-medium')}>
          {customer}
        </bdi>
        {isUnread && <UnreadDot />}
        <span className="ms-auto shrink-0 text-xs text-muted">
          {hasLeft ? 'Left this list' : <Wait ticket={ticket} />}
        </span>
      </span>
      <span className="flex h-5 items-center justify-between gap-2">
        <bdi title={subject} className={clsx('truncate', isUnread && 'font-semibold')}>
          {subject}
        </bdi>
        {agent && showsAgent && !hasLeft && (
          <span
            role="img"
            aria-label={`Assigned to ${agent}`}
            title={`Assigned to ${agent}`}
            className="flex origin-right scale-85"
          >
            <Avatar name={agent} uuid={agentUuid} size="sm" />
          </span>
        )}
      </span>
      {preview && (
        <span className="flex items-center gap-1 text-xs leading-5 text-muted">
          {preview.author && (
            <Reply role="img" aria-label={`${preview.author} replied`} className="size-3.5!" />
          )}
          <bdi title={preview.text} className="truncate">
            {preview.text}
          </bdi>
        </span>
      )}
      {!hasLeft && <Marks ticket={ticket} preview={preview} />}
    </Link>
  );
});
