import { findMembership } from '#server/brands/brand/queries.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import { publish } from '#server/integrations/webhooks/publish.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/http/errors.ts';
import type { CustomerRow } from '../customers/schema.ts';
import type { Visitor } from '../tickets/actors.ts';
import { changeTicket } from '../tickets/change-ticket.ts';
import { lockTicket } from '../tickets/queries.ts';
import { ratingObstacle } from './policy.ts';
import { ratings, type RatingRow } from './schema.ts';

/** How the notification of a rating begins. */
export const ratedBy = (customer: CustomerRow): string => `${customer.avatar_name} rated your help`;

/** Credits the rating to the last member who answered. */
export async function rateTicket(
  tx: Tx,
  visitor: Visitor,
  ticketId: number,
  { rating, comment }: { rating: number; comment?: string | null },
): Promise<RatingRow> {
  const { brand, customer } = visitor;
  const loaded = await lockTicket(tx, visitor, ticketId);
  const { answered_by: agent_id, rating_state } = loaded.ticket;
  const obstacle = ratingObstacle(loaded.ticket);
  if (obstacle || agent_id === null) {
    throw conflict(obstacle ?? '', rating_state === 'given' ? 'already_rated' : 'not_ratable');
  }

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
  await changeTicket(tx, visitor, loaded, { rating_state: 'given' });
  await publish(tx, visitor, loaded, { type: 'rating.created', rating: given });
  if (await findMembership(tx, brand.id, agent_id)) {
    await notify(tx, [agent_id], {
      message: `${ratedBy(customer)} ${rating} out of 5`,
      link: `/dashboard/brands/${brand.id}/team?agent=${agent_id}`,
      brand_id: brand.id,
    });
  }
  return given;
}

/** Remembers "Not now". */
export async function dismissRating(tx: Tx, visitor: Visitor, ticketId: number): Promise<void> {
  const loaded = await lockTicket(tx, visitor, ticketId);
  if (!ratingObstacle(loaded.ticket)) await changeTicket(tx, visitor, loaded, { rating_state: 'dismissed' });
}
