import { and, asc, desc, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import {
  DEFAULT_SORT,
  MAX_TICKETS_PER_PAGE,
  SEARCH_TOTAL_CAP,
  TICKETS_PER_PAGE,
  type Sort,
  type SortKey,
} from '#contracts/support/queues/list.ts';
import type { TicketQuery } from '#contracts/support/queues/routes.ts';
import type { Queue } from '#contracts/support/queues/rules.ts';
import { PRIORITIES, STATUSES } from '#contracts/support/tickets/status.ts';
import { users } from '#server/identity/auth/schema.ts';
import { theRow, type Database } from '#server/platform/database/engine.ts';
import {
  prepared,
  preparedByShape,
  type Placeholders,
  type Statement,
} from '#server/platform/database/prepared.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { customers } from '../customers/schema.ts';
import { isCounted } from '../insights/counted.ts';
import { findPage, type Found } from '../search/find-page.ts';
import { matchesSearch, matching } from '../search/matching.ts';
import type { Staff } from '../tickets/actors.ts';
import { canSee, viewerOf, visibleTo, withinReach, type Viewer } from '../tickets/policy.ts';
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
    isCounted(staff.brand.id, filter),
    search ? await matchesSearch(desk, staff.brand.id, search) : undefined,
  );
}

const selectListed = prepared(($: Placeholders<{ ids: number[] }>, db) =>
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

function selectPage(
  db: Database,
  viewer: Viewer,
  { sort, page, limit, ...filter }: Omit<TicketQuery, 'search'>,
  isPrepared = false,
): Statement<Found[]> {
  const which = and(
    withinReach(viewer),
    matchesFilter(viewer.userId, filter),
    isCounted(viewer.brandId, filter),
  );
  const order = sql.join(orderOf(sort, filter.queue), sql`, `);
  const ids = sql`select id from ${tickets} where ${which} order by ${order} limit ${limit} offset ${(page - 1) * limit}`;
  const found = { ids: sql<number[]>`array(${ids})`, found: totalOf(which, filter) };
  // A plan that is kept can use a partial index only if the statuses stand in the statement's text.
  if (isPrepared) for (const part of Object.values(found)) part.inlineParams();
  return db.select(found).from(sql`(select) once`);
}

/** The lists that every desk opens all day: the first page of all tickets, of one status or of one queue. */
type CommonList = Pick<TicketQuery, 'status' | 'queue' | 'limit'> & Pick<Viewer, 'reach'>;
const COMMON_LIMITS = [TICKETS_PER_PAGE, 50, MAX_TICKETS_PER_PAGE];

const selectCommonPage = preparedByShape(
  ({ reach, ...query }: CommonList, $: Placeholders<Omit<Viewer, 'reach'>>, db) =>
    selectPage(db, { brandId: $.brandId, userId: $.userId, reach }, { ...query, page: 1 }, true),
);

const isEmpty = (filter: object): boolean => Object.values(filter).every((value) => value === undefined);

async function pageOfIds(
  desk: Desk,
  staff: Staff,
  { search, ...query }: TicketQuery,
  upTo: number,
): Promise<Found> {
  const { sort, page, limit, ...filter } = query;
  const { reach, ...ids } = viewerOf(staff);
  if (search) {
    return findPage(desk, {
      brandId: staff.brand.id,
      matches: await matching(desk, staff.brand.id, search),
      which: and(visibleTo(staff), matchesFilter(staff.user.id, filter), isCounted(staff.brand.id, filter)),
      isBroad: isEmpty(filter) && reach === 'all' && (sort ?? DEFAULT_SORT) === DEFAULT_SORT,
      order: sql.join(orderOf(sort, filter.queue), sql`, `),
      limit,
      offset: (page - 1) * limit,
      upTo,
    });
  }
  const { status, queue, ...others } = filter;
  const isCommon = page === 1 && COMMON_LIMITS.includes(limit) && isEmpty({ ...others, sort });
  return theRow(
    await (isCommon
      ? selectCommonPage({ reach, status, queue, limit })(desk, ids)
      : selectPage(desk.db, { reach, ...ids }, query)),
  );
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
