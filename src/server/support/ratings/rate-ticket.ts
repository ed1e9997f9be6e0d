import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import { userById } from '#server/identity/auth/users.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict, invalid, notFound } from '#server/platform/refusal.ts';
import { ERASED_NAME } from '../customers/change-customer.ts';
import { ensureCustomer } from '../customers/queries.ts';
import type { CustomerRow } from '../customers/schema.ts';
import { replies } from '../replies/schema.ts';
import type { ActingCustomer, Staff } from '../tickets/actors.ts';
import { changeTicket } from '../tickets/change-ticket.ts';
import { lockTicket } from '../tickets/queries.ts';
import type { TicketRow } from '../tickets/schema.ts';
import { ratingObstacle } from './policy.ts';
import { ofAgent, type Agent } from './queries.ts';
import { ratings, type RatingRow } from './schema.ts';

async function hasAnswered({ db }: Tx, ticketId: number, userId: number): Promise<boolean> {
  const answers = and(
    eq(replies.ticket_id, ticketId),
    eq(replies.user_id, userId),
    eq(replies.is_internal, false),
  );
  return (await db.$count(replies, answers)) > 0;
}

/** Credits the rating to the member whom the customer was asked about, or else to the last who answered. */
export async function rateTicket(
  tx: Tx,
  actor: ActingCustomer,
  ticketId: number,
  { rating, comment, agent_id: named }: { rating: number; comment?: string | null; agent_id?: number },
): Promise<RatingRow> {
  const { brand, customer } = actor;
  const loaded = await lockTicket(tx, actor, ticketId);
  const { answered_by, rating_state } = loaded.ticket;
  const agent_id = named ?? answered_by;
  const obstacle = ratingObstacle(loaded.ticket);
  if (obstacle || agent_id === null) {
    throw conflict(obstacle ?? '', rating_state === 'given' ? 'already_rated' : 'not_ratable');
  }

  if (named && !(await hasAnswered(tx, ticketId, named)))
    throw invalid('Only a member who answered this ticket can be rated for it.', 'agent_id');

  const given = theRow(
    await tx.db
      .insert(ratings)
      .values({
        brand_id: brand.id,
        ticket_id: ticketId,
        customer_id: customer.id,
        agent_id,
        rating,
        comment: comment?.trim() || null,
        created_at: tx.clock.now(),
      })
      .returning(),
  );
  await changeTicket(
    tx,
    actor,
    loaded,
    { rating_state: 'given' },
    { type: 'rated', rating: { ...given, agent_id } },
  );
  return given;
}

/** Remembers "Not now". */
export async function dismissRating(tx: Tx, actor: ActingCustomer, ticketId: number): Promise<void> {
  const loaded = await lockTicket(tx, actor, ticketId);
  if (!ratingObstacle(loaded.ticket)) await changeTicket(tx, actor, loaded, { rating_state: 'dismissed' });
}

/** For a merge. A ticket has one rating, so if both have theirs, each stays where it is. */
export async function moveRating({ db }: Tx, from: TicketRow, into: TicketRow): Promise<void> {
  if (into.rating_state !== 'given')
    await db.update(ratings).set({ ticket_id: into.id }).where(eq(ratings.ticket_id, from.id));
}

/** For an erasure. Only the owner may delete a rating, so the stars stay, with neither a name nor a comment. */
export async function anonymiseRatings(tx: Tx, customer: CustomerRow): Promise<void> {
  const theirs = eq(ratings.customer_id, customer.id);
  if ((await tx.db.$count(ratings, theirs)) === 0) return;
  const standIn = await ensureCustomer(tx, customer.brand_id, {
    uuid: randomUUID(),
    name: ERASED_NAME,
  });
  await tx.db.update(ratings).set({ customer_id: standIn.id, comment: null }).where(theirs);
}

export async function deleteRating(tx: Tx, owner: Staff, at: Agent & { ratingId: number }): Promise<void> {
  const [deleted] = await tx.db
    .delete(ratings)
    .where(and(eq(ratings.id, at.ratingId), ofAgent(at)))
    .returning();
  if (!deleted) throw notFound('Rating not found');
  const agent = await userById(tx, at.agentId);
  await recordAudit(tx, owner, 'data.rating_deleted', { name: agent.avatar_name, stars: deleted.rating });
  await announceBrandChange(tx, at.brandId, 'ratings');
}
