import { and, inArray, isNotNull, isNull } from 'drizzle-orm';
import type { Status } from '#contracts/support/tickets/status.ts';
import { managesTickets } from '#server/brands/brand/policy.ts';
import type { Staff } from '../tickets/actors.ts';
import { tickets, type TicketRow } from '../tickets/schema.ts';

const FINISHED: readonly Status[] = ['resolved', 'closed', 'archived'];

/** Why a ticket cannot be rated, if it cannot. */
export function ratingObstacle(ticket: TicketRow): string | undefined {
  if (ticket.rating_state === 'given') return 'Ticket has already been rated.';
  if (ticket.status === 'trash') return 'This ticket can no longer be rated.';
  if (!FINISHED.includes(ticket.status)) return 'A ticket can be rated once it is resolved or closed.';
  return ticket.answered_by === null ? 'A ticket can be rated once the team has answered it.' : undefined;
}

/** The tickets with no obstacle that the customer has not put off either. */
export const awaitsRating = and(
  isNull(tickets.rating_state),
  inArray(tickets.status, FINISHED),
  isNotNull(tickets.answered_by),
);

export const maySeePerformance = ({ user, role }: Staff, agentId: number): boolean =>
  managesTickets(role) || user.id === agentId;
