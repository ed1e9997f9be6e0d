import { and, count, desc, eq, getTableColumns, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { Wire } from '#contracts/index.ts';
import type { PendingRating } from '#contracts/support/ratings/routes.ts';
import { users } from '#server/identity/auth/schema.ts';
import { countWhere } from '#server/platform/database/aggregates.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { customers } from '../customers/schema.ts';
import type { ActingCustomer } from '../tickets/actors.ts';
import { visibleTo } from '../tickets/policy.ts';
import { tickets, type TicketRow } from '../tickets/schema.ts';
import { awaitsRating } from './policy.ts';
import { ratings, type RatingRow } from './schema.ts';

const MAX_PENDING = 20;

export interface Agent {
  brandId: number;
  agentId: number;
}

export const ofAgent = ({ brandId, agentId }: Agent): SQL | undefined =>
  and(eq(ratings.brand_id, brandId), eq(ratings.agent_id, agentId));

export async function ratingOf({ db }: Desk, ticket: TicketRow): Promise<RatingRow | null> {
  if (ticket.rating_state !== 'given') return null;
  const [rating] = await db.select().from(ratings).where(eq(ratings.ticket_id, ticket.id));
  return rating ?? null;
}

export async function pendingRatings({ db }: Desk, actor: ActingCustomer): Promise<PendingRating[]> {
  const rows = await db
    .select({
      ticket_id: tickets.id,
      ticket_subject: tickets.subject,
      agent_id: users.id,
      agent_name: users.avatar_name,
    })
    .from(tickets)
    .innerJoin(users, eq(users.id, tickets.answered_by))
    .where(and(visibleTo(actor), awaitsRating))
    .orderBy(desc(tickets.updated_at), desc(tickets.id))
    .limit(MAX_PENDING);
  return rows.map((row) => ({ ...row, brand_name: actor.brand.name }));
}

const summary = {
  average_rating: sql<number | null>`round(avg(${ratings.rating}), 2)::float8`,
  total_ratings: count(),
};

export function ratingsByAgent(
  { db }: Desk,
  brandId: number,
): Promise<Wire<'GET /brands/:brandId/agents/ratings', 'response'>['agentRatingStats']> {
  return db
    .select({ agent_id: sql<number>`${ratings.agent_id}`, ...summary })
    .from(ratings)
    .where(and(eq(ratings.brand_id, brandId), isNotNull(ratings.agent_id)))
    .groupBy(ratings.agent_id)
    .orderBy(ratings.agent_id);
}

export async function ratingStats(
  { db }: Desk,
  agent: Agent,
): Promise<Wire<'GET /brands/:brandId/agents/:agentId/ratings', 'response'>['ratingStats']> {
  const withStars = (stars: number): SQL<number> => countWhere(eq(ratings.rating, stars));
  return theRow(
    await db
      .select({
        ...summary,
        rating_1_count: withStars(1),
        rating_2_count: withStars(2),
        rating_3_count: withStars(3),
        rating_4_count: withStars(4),
        rating_5_count: withStars(5),
      })
      .from(ratings)
      .where(ofAgent(agent)),
  );
}

export function ratingsPage(
  { db }: Desk,
  agent: Agent,
  { limit, offset }: { limit: number; offset: number },
): Promise<(RatingRow & { customer_avatar_name: string })[]> {
  return db
    .select({ ...getTableColumns(ratings), customer_avatar_name: customers.avatar_name })
    .from(ratings)
    .innerJoin(customers, eq(customers.id, ratings.customer_id))
    .where(ofAgent(agent))
    .orderBy(desc(ratings.created_at), desc(ratings.id))
    .limit(limit)
    .offset(offset);
}
