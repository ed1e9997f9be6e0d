import { and, inArray, isNotNull, isNull } from 'drizzle-orm';
import type { Status } from '#contracts/support/tickets/status.ts';
import { managesTickets } from '#server/brands/brand/policy.ts';
import { phrase, type Phrase } from '#server/platform/languages/say.ts';
import type { Staff } from '../tickets/actors.ts';
import { isAwake } from '../tickets/past-tickets.ts';
import { tickets, type TicketRow } from '../tickets/schema.ts';

const FINISHED: readonly Status[] = ['resolved', 'closed', 'archived'];

/** Why a ticket cannot be rated, if it cannot. */
export function ratingObstacle(ticket: TicketRow): Phrase | undefined {
  if (ticket.rating_state === 'given') return phrase('refusal.rated');
  if (ticket.status === 'trash') return phrase('refusal.tooLateToRate');
  if (!FINISHED.includes(ticket.status)) return phrase('refusal.rateOnceFinished');
  return ticket.answered_by === null ? phrase('refusal.rateOnceAnswered') : undefined;
}

/** The tickets with no obstacle that the customer has not put off either. */
export const awaitsRating = and(
  isNull(tickets.rating_state),
  inArray(tickets.status, FINISHED),
  isNotNull(tickets.answered_by),
  isAwake,
);

export const maySeePerformance = ({ user, role }: Staff, agentId: number): boolean =>
  managesTickets(role) || user.id === agentId;
