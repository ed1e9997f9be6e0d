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
import { theRow } from '#server/platform/database/engine.ts';
import { prepared, preparedByShape, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { customers } from '../customers/schema.ts';
import { isCounted } from '../insights/counted.ts';
import { findPage, type Found } from '../search/find-page.ts';
import { matchesSearch, wordQuery } from '../search/matching.ts';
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

/** The condition for a filter's `about`, from the area that knows products. */
export type IsAbout = (brandId: number, about: string) => SQL;

type WithCondition<Query> = Omit<Query, 'about'> & { about?: SQL };
type ListQuery = WithCondition<TicketQuery>;

export function withAbout<Query extends Pick<TicketQuery, 'about' | 'counted'>>(
  { brand }: Staff,
  { about, ...query }: Query,
  isAbout: IsAbout,
): WithCondition<Query> {
  return { ...query, about: about && query.counted ? isAbout(brand.id, about) : undefined };
}

/** The tickets that a member's filter and search leave. */
export async function whichTickets(
  desk: Desk,
  staff: Staff,
  { search, about, ...filter }: Omit<ListQuery, 'sort' | 'page' | 'limit'>,
): Promise<SQL | undefined> {
  return and(
    visibleTo(staff),
    matchesFilter(staff.user.id, filter),
    isCounted(staff.brand.id, filter),
    about,
    search ? await matchesSearch(desk, staff.brand.id, search) : undefined,
  );
}

const LISTED = {
  ticket: tickets,
  customer: { avatar_name: customers.avatar_name, avatar_uuid: customers.avatar_uuid },
  assigneeName: users.avatar_name,
};

const selectListed = prepared(($: Placeholders<{ ids: number[] }>, db) =>
  db
    .select(LISTED)
    .from(sql`unnest(${$.ids}::integer[]) with ordinality as page (id, place)`)
    .innerJoin(tickets, eq(tickets.id, sql`page.id`))
    .innerJoin(customers, eq(customers.id, tickets.customer_id))
    .leftJoin(users, eq(users.id, tickets.assigned_to))
    .orderBy(sql`page.place`),
);

/** The lists that every desk opens all day: the first page of all tickets, of one status or of one queue. */
type CommonList = Pick<TicketQuery, 'status' | 'queue' | 'limit'> & Pick<Viewer, 'reach'>;
const COMMON_LIMITS = [TICKETS_PER_PAGE, 50, MAX_TICKETS_PER_PAGE];

const selectCommonPage = preparedByShape(
  ({ reach, limit, ...filter }: CommonList, { brandId, userId }: Placeholders<Omit<Viewer, 'reach'>>, db) => {
    // A plan that is kept can use a partial index, and stop at the limit, only if those stand in the statement's text.
    const which =
      sql`${and(withinReach({ brandId, userId, reach }), matchesFilter(userId, filter))}`.inlineParams();
    return db
      .select({ ...LISTED, found: totalOf(which, filter) })
      .from(tickets)
      .innerJoin(customers, eq(customers.id, tickets.customer_id))
      .leftJoin(users, eq(users.id, tickets.assigned_to))
      .where(which)
      .orderBy(...orderOf(undefined, filter.queue))
      .limit(sql.raw(String(limit)) as unknown as number);
  },
);

const isEmpty = (filter: object): boolean => Object.values(filter).every((value) => value === undefined);

async function pageOfIds(
  desk: Desk,
  staff: Staff,
  { search, sort, page, limit, ...filter }: ListQuery,
  upTo: number,
): Promise<Found> {
  const which = await whichTickets(desk, staff, filter);
  const [order, offset] = [sql.join(orderOf(sort, filter.queue), sql`, `), (page - 1) * limit];
  if (!search) {
    const ids = sql<
      number[]
    >`array(select id from ${tickets} where ${which} order by ${order} limit ${limit} offset ${offset})`;
    return theRow(await desk.db.select({ ids, found: totalOf(which, filter) }).from(sql`(select) once`));
  }
  const brandId = staff.brand.id;
  const isBroad =
    isEmpty(filter) && viewerOf(staff).reach === 'all' && (sort ?? DEFAULT_SORT) === DEFAULT_SORT;
  return findPage(desk, {
    brandId,
    query: await wordQuery(desk, brandId, search),
    which,
    isBroad,
    order,
    limit,
    offset,
    upTo,
  });
}

/** Any but a common list finds its ids in an index first, and then loads only those rows. */
async function pageOfRows(
  desk: Desk,
  staff: Staff,
  query: ListQuery,
  upTo: number,
): Promise<{ rows: Awaited<ReturnType<typeof selectListed>>; found: number }> {
  const { status, queue, page, limit, search, ...others } = query;
  if (page === 1 && COMMON_LIMITS.includes(limit) && !search && isEmpty(others)) {
    const { reach, ...ids } = viewerOf(staff);
    const rows = await selectCommonPage({ reach, status, queue, limit })(desk, ids);
    return { rows, found: rows[0]?.found ?? 0 };
  }
  const { ids, found } = await pageOfIds(desk, staff, query, upTo);
  // A ticket may have changed hands between the two statements.
  return { rows: (await selectListed(desk, { ids })).filter(({ ticket }) => canSee(staff, ticket)), found };
}

export async function listTickets(
  desk: Desk,
  staff: Staff,
  query: ListQuery,
): Promise<{ tickets: TicketRecord[]; total: number; total_capped: boolean; page: number }> {
  const { search, page, limit } = query;
  const cap = search ? Math.max(SEARCH_TOTAL_CAP, page * limit) : Infinity;
  const { rows, found } = await pageOfRows(desk, staff, query, cap + 1);
  return {
    tickets: rows.map((row) => ticketRecord(desk, staff, row)),
    total: Math.min(found, cap),
    total_capped: found > cap,
    page,
  };
}
