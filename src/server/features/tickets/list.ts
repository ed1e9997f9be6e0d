import {
  and,
  arrayContains,
  asc,
  count,
  desc,
  eq,
  inArray,
  isNotNull,
  isNull,
  sql,
  type SQL,
  type SQLWrapper,
} from 'drizzle-orm';
import type { Queue } from '#contracts/queue-rules.ts';
import { DEFAULT_SORT, SEARCH_TOTAL_CAP, type Sort, type SortKey } from '#contracts/ticket-list.ts';
import {
  ACTIVE_STATUSES,
  LISTED_STATUSES,
  PRIORITIES,
  STATUSES,
  UNCLOSED_STATUSES,
} from '#contracts/ticket-status.ts';
import type { TicketQuery } from '#contracts/tickets.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk.ts';
import { users } from '../auth/schema.ts';
import { customers } from '../customers/schema.ts';
import { matchesSearch } from '../search/matching.ts';
import type { Staff } from './actors.ts';
import { visibleTo } from './policy.ts';
import { selectTickets } from './queries.ts';
import { ticketRecord, type TicketRecord } from './records.ts';
import { tickets } from './schema.ts';

export type Filter = Pick<
  TicketQuery,
  'status' | 'priority' | 'assigned_to' | 'unread' | 'urgent' | 'queue' | 'tag'
>;

function hasStatus(status: Filter['status']): SQL {
  if (status === undefined) return inArray(tickets.status, LISTED_STATUSES);
  return status === 'active' ? inArray(tickets.status, ACTIVE_STATUSES) : eq(tickets.status, status);
}

function hasAssignee(userId: number, assignee: NonNullable<Filter['assigned_to']>): SQL {
  if (assignee === 'unassigned') return isNull(tickets.assigned_to);
  return eq(tickets.assigned_to, assignee === 'me' ? userId : assignee);
}

function inQueue(userId: number, queue: Queue): SQL | undefined {
  if (queue === 'snoozed') return isNotNull(tickets.snoozed_until);
  const own = {
    needs_reply: isNotNull(tickets.waiting_since),
    mine: hasAssignee(userId, 'me'),
    unassigned: hasAssignee(userId, 'unassigned'),
  };
  return and(hasStatus('active'), isNull(tickets.snoozed_until), own[queue]);
}

/** What a filter means to the user who sets it. Lists and counts share it, so they cannot disagree. */
export function matchesFilter(userId: number, filter: Filter): SQL | undefined {
  return and(
    hasStatus(filter.status),
    filter.queue && inQueue(userId, filter.queue),
    filter.tag === undefined ? undefined : arrayContains(tickets.tags, [filter.tag]),
    filter.priority && eq(tickets.priority, filter.priority),
    filter.assigned_to === undefined ? undefined : hasAssignee(userId, filter.assigned_to),
    filter.unread === undefined ? undefined : eq(tickets.is_unread, filter.unread),
    filter.urgent ? and(eq(tickets.priority, 'high'), inArray(tickets.status, UNCLOSED_STATUSES)) : undefined,
  );
}

const rank = (value: SQLWrapper, order: readonly string[]): SQL =>
  sql`array_position(${sql.param([...order])}::text[], ${value})`;

const SORT_VALUES: Record<SortKey, SQLWrapper> = {
  id: tickets.id,
  customer: sql`lower(${customers.avatar_name})`,
  subject: sql`lower(${tickets.subject})`,
  status: rank(sql`replace(${tickets.status}, 'open', 'pending')`, STATUSES),
  priority: rank(tickets.priority, PRIORITIES),
  agent: sql`lower(${users.avatar_name})`,
  updated_at: tickets.updated_at,
};

const QUEUE_ORDERS: Partial<Record<Queue, SQL[]>> = {
  needs_reply: [asc(tickets.waiting_since), asc(tickets.id)],
  snoozed: [asc(tickets.snoozed_until), asc(tickets.id)],
};

/** Unless a sort is asked for, Needs reply starts with the longest wait, and Snoozed with the next to wake. */
export function orderOf(asked?: Sort, queue?: Queue): SQL[] {
  const ofQueue = queue && QUEUE_ORDERS[queue];
  if (ofQueue && !asked) return ofQueue;
  const sort = asked ?? DEFAULT_SORT;
  const key = sort.replace('-', '') as SortKey;
  const direction = sort.startsWith('-') ? desc : asc;
  const ties = key === 'updated_at' ? [direction(tickets.id)] : [desc(tickets.updated_at), desc(tickets.id)];
  return [direction(SORT_VALUES[key]), ...ties];
}

async function countUpTo({ db }: Desk, which: SQL | undefined, max: number): Promise<number> {
  const first = db.select({ id: tickets.id }).from(tickets).where(which).limit(max).as('first');
  return theRow(await db.select({ found: count() }).from(first)).found;
}

/** The tickets that a member's filter and search leave. */
export async function whichTickets(
  desk: Desk,
  staff: Staff,
  { search, ...filter }: Omit<TicketQuery, 'sort' | 'page' | 'limit'>,
): Promise<SQL | undefined> {
  return and(
    visibleTo(staff),
    matchesFilter(staff.user.id, filter),
    search ? await matchesSearch(desk, staff.brand.id, search) : undefined,
  );
}

export async function listTickets(
  desk: Desk,
  staff: Staff,
  { search, sort, page, limit, ...filter }: TicketQuery,
): Promise<{ tickets: TicketRecord[]; total: number; total_capped: boolean; page: number }> {
  const which = await whichTickets(desk, staff, { search, ...filter });
  const cap = search ? Math.max(SEARCH_TOTAL_CAP, page * limit) : Infinity;
  const [rows, found] = await Promise.all([
    selectTickets(desk, which, { order: orderOf(sort, filter.queue), limit, page }),
    search ? countUpTo(desk, which, cap + 1) : desk.db.$count(tickets, which),
  ]);
  return {
    tickets: rows.map((row) => ticketRecord(desk, staff, row)),
    total: Math.min(found, cap),
    total_capped: found > cap,
    page,
  };
}
