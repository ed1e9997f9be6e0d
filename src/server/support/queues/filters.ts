import { and, arrayContains, eq, inArray, isNotNull, isNull, ne, type SQL } from 'drizzle-orm';
import type { Counted } from '#contracts/support/insights/fields.ts';
import type { TicketQuery } from '#contracts/support/queues/routes.ts';
import type { Queue } from '#contracts/support/queues/rules.ts';
import { ACTIVE_STATUSES, LISTED_STATUSES, UNCLOSED_STATUSES } from '#contracts/support/tickets/status.ts';
import type { Viewer } from '../tickets/policy.ts';
import { tickets } from '../tickets/schema.ts';

export type Filter = Pick<
  TicketQuery,
  'status' | 'priority' | 'assigned_to' | 'unread' | 'urgent' | 'queue' | 'tag' | 'language' | 'topic_id'
> &
  Counted;

function hasStatus(status: Filter['status']): SQL {
  if (status === undefined) return inArray(tickets.status, LISTED_STATUSES);
  if (status === 'all') return ne(tickets.status, 'trash');
  return status === 'active' ? inArray(tickets.status, ACTIVE_STATUSES) : eq(tickets.status, status);
}

function hasAssignee(userId: Viewer['userId'], assignee: NonNullable<Filter['assigned_to']>): SQL {
  if (assignee === 'unassigned') return isNull(tickets.assigned_to);
  return eq(tickets.assigned_to, assignee === 'me' ? userId : assignee);
}

function inQueue(userId: Viewer['userId'], queue: Queue): SQL | undefined {
  if (queue === 'snoozed') return isNotNull(tickets.snoozed_until);
  const own = {
    needs_reply: isNotNull(tickets.waiting_since),
    mine: hasAssignee(userId, 'me'),
    unassigned: hasAssignee(userId, 'unassigned'),
  };
  return and(hasStatus('active'), isNull(tickets.snoozed_until), own[queue]);
}

/** What a filter means to the user who sets it. Lists and counts share it, so they cannot disagree. */
export function matchesFilter(userId: Viewer['userId'], filter: Filter): SQL | undefined {
  return and(
    hasStatus(filter.status),
    filter.queue && inQueue(userId, filter.queue),
    filter.tag === undefined ? undefined : arrayContains(tickets.tags, [filter.tag]),
    filter.language && eq(tickets.language, filter.language),
    filter.topic_id === undefined ? undefined : eq(tickets.topic_id, filter.topic_id),
    filter.priority && eq(tickets.priority, filter.priority),
    filter.assigned_to === undefined ? undefined : hasAssignee(userId, filter.assigned_to),
    filter.unread === undefined ? undefined : eq(tickets.is_unread, filter.unread),
    filter.urgent ? and(eq(tickets.priority, 'high'), inArray(tickets.status, UNCLOSED_STATUSES)) : undefined,
  );
}
