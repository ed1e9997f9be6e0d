import { and, asc, desc, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { DEFAULT_SORT, SEARCH_TOTAL_CAP, type Sort, type SortKey } from '#contracts/support/queues/list.ts';
import type { TicketQuery } from '#contracts/support/queues/routes.ts';
import type { Queue } from '#contracts/support/queues/rules.ts';
import { PRIORITIES, STATUSES } from '#contracts/support/tickets/status.ts';
import { managesTickets } from '#server/brands/brand/policy.ts';
import { users } from '#server/identity/auth/schema.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { prepared, type Slots } from '#server/platform/database/prepared.ts';
import { recurring } from '#server/platform/database/recurring.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { customers } from '../customers/schema.ts';
import { findPage, type Found } from '../search/find-page.ts';
import { matchesSearch, matching } from '../search/matching.ts';
import type { Staff } from '../tickets/actors.ts';
import { canSee, visibleTo } from '../tickets/policy.ts';
import { ticketRecord, type TicketRecord } from '../tickets/records.ts';
import { tickets } from '../tickets/schema.ts';
import { totalOf } from './counts.ts';
import { matchesFilter } from './filters.ts';

const rank = (value: SQLWrapper, order: readonly string[]): SQL =>
  sql`array_position(${sql.param([...order])}::text[], ${value})`;

const SORT_VALUES: Record<SortKey, SQLWrapper> = {
  id: tickets.id,
  customer: sql`(select lower(avatar_name) from ${customers} where id = tickets.customer_id)`,
  subject: sql`lower(${tickets.subject})`,
  status: rank(sql`replace(${tickets.status}, 'open', 'pending')`, STATUSES),
  priority: rank(tickets.priority, PRIORITIES),
  agent: sql`(select lower(avatar_name) from ${users} where id = tickets.assigned_to)`,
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

const selectListed = prepared(($: Slots<{ ids: number[] }>, db) =>
  db
    .select({
      ticket: tickets,
      customer: { avatar_name: customers.avatar_name, avatar_uuid: customers.avatar_uuid },
      assigneeName: users.avatar_name,
    })
    .from(sql`unnest(${$.ids}::integer[]) with ordinality as page (id, place)`)
    .innerJoin(tickets, eq(tickets.id, sql`page.id`))
    .innerJoin(customers, eq(customers.id, tickets.customer_id))
    .leftJoin(users, eq(users.id, tickets.assigned_to))
    .orderBy(sql`page.place`),
);

async function pageOfIds(desk: Desk, staff: Staff, query: TicketQuery, upTo: number): Promise<Found> {
  const { search, sort, page, limit, ...filter } = query;
  const which = and(visibleTo(staff), matchesFilter(staff.user.id, filter));
  const order = sql.join(orderOf(sort, filter.queue), sql`, `);
  const offset = (page - 1) * limit;
  if (search) {
    const isUnfiltered = Object.values(filter).every((value) => value === undefined);
    const isBroad = isUnfiltered && managesTickets(staff.role) && (sort ?? DEFAULT_SORT) === DEFAULT_SORT;
    return findPage(desk, {
      brandId: staff.brand.id,
      matches: matching(staff.brand.id, search),
      which,
      isBroad,
      order,
      limit,
      offset,
      upTo,
    });
  }
  const ids = sql`select id from ${tickets} where ${which} order by ${order} limit ${limit} offset ${offset}`;
  const found = { ids: sql<number[]>`array(${ids})`, found: totalOf(which, filter) };
  return theRow(await recurring(desk, desk.db.select(found).from(sql`(select) once`)));
}

/** Finds a page's ids in an index first, and then loads only those rows. */
export async function listTickets(
  desk: Desk,
  staff: Staff,
  query: TicketQuery,
): Promise<{ tickets: TicketRecord[]; total: number; total_capped: boolean; page: number }> {
  const { search, page, limit } = query;
  const cap = search ? Math.max(SEARCH_TOTAL_CAP, page * limit) : Infinity;
  const { ids, found } = await pageOfIds(desk, staff, query, cap + 1);
  const rows = await selectListed(desk, { ids });
  return {
    // A ticket may have changed hands between the two statements.
    tickets: rows.filter(({ ticket }) => canSee(staff, ticket)).map((row) => ticketRecord(desk, staff, row)),
    total: Math.min(found, cap),
    total_capped: found > cap,
    page,
  };
}
