import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { TicketStats } from '#contracts/support/queues/routes.ts';
import { ACTIVE_STATUSES } from '#contracts/support/tickets/status.ts';
import type { Membership } from '#server/brands/brand/queries.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { preparedByShape, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import type { Staff } from '../tickets/actors.ts';
import { amount, COUNTED } from '../tickets/counters.ts';
import { viewerOf, visibleInAny, withinReach, type Viewer } from '../tickets/policy.ts';
import { tickets } from '../tickets/schema.ts';
import { matchesFilter, type Filter } from './filters.ts';

/** How many tickets meet a filter's condition. The counters know all that it can ask but tags, figures, languages and topics. */
export function totalOf(which: SQL | undefined, { tag, counted, language, topic_id }: Filter): SQL<number> {
  return (tag ?? counted ?? language ?? topic_id) === undefined
    ? sql`(select ${amount()} from ${COUNTED} where ${which})`
    : sql`(select count(*) from ${tickets} where ${which})`;
}

type Ids = Placeholders<Omit<Viewer, 'reach'>>;

const selectStats = preparedByShape((reach: Viewer['reach'], { brandId, userId }: Ids, db) => {
  const listed = (filter: Filter): SQL<number> => amount(matchesFilter(userId, filter)).inlineParams();
  return db
    .select({
      total: listed({ status: 'all' }),
      mine: listed({ assigned_to: 'me' }),
      open: listed({ status: 'active' }),
      unread: listed({ unread: true }),
      urgent: listed({ urgent: true }),
      in_progress: listed({ status: 'in_progress' }),
      archived: listed({ status: 'archived' }),
      trash: listed({ status: 'trash' }),
      queues: {
        needs_reply: listed({ queue: 'needs_reply' }),
        mine: listed({ queue: 'mine' }),
        unassigned: listed({ queue: 'unassigned' }),
        snoozed: listed({ queue: 'snoozed' }),
      },
    })
    .from(COUNTED)
    .where(withinReach({ brandId, userId, reach }));
});

export async function ticketStats(desk: Desk, staff: Staff): Promise<TicketStats> {
  const { reach, ...ids } = viewerOf(staff);
  return theRow(await selectStats(reach)(desk, ids));
}

export async function unreadCounts(
  { db }: Desk,
  user: UserRow,
  memberships: Membership[],
): Promise<{ brand_id: number; count: number }[]> {
  const rows = await db
    .select({ brand_id: sql<number>`brand_id`, count: amount() })
    .from(COUNTED)
    .where(and(visibleInAny(user, memberships), matchesFilter(user.id, { unread: true })))
    .groupBy(tickets.brand_id);
  return memberships.map(
    ({ brand }) => rows.find((row) => row.brand_id === brand.id) ?? { brand_id: brand.id, count: 0 },
  );
}

/** How many active tickets each member holds, by user id. A member with none is left out. */
export async function activeTicketCounts({ db }: Desk, brandId: number): Promise<Map<number, number>> {
  const rows = await db
    .select({ userId: sql<number | null>`assigned_to`, held: amount() })
    .from(COUNTED)
    .where(and(eq(tickets.brand_id, brandId), inArray(tickets.status, ACTIVE_STATUSES)))
    .groupBy(tickets.assigned_to);
  return new Map(rows.flatMap(({ userId, held }) => (userId === null || held === 0 ? [] : [[userId, held]])));
}
