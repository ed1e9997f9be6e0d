import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/refusal.ts';
import { requireAssignee } from '../assignment/assignees.ts';
import type { Staff } from './actors.ts';
import { changeTicket } from './change-ticket.ts';
import { canSee, passesTickets, takesReplies } from './policy.ts';
import { lockTicket, requireWorker, ticketNotFound, type LoadedTicket } from './queries.ts';
import type { TicketRow } from './schema.ts';

/** A closed ticket has left the queue. */
export function requireInQueue({ status }: TicketRow): void {
  if (!takesReplies(status))
    throw conflict('A closed ticket cannot be claimed or handed on.', 'ticket_closed');
}

/**
 * Locks a ticket that is nobody else's. A representative who has lost the race for it can no longer see it, so
 * they are told that it was taken, and nothing more.
 */
export async function lockUnclaimed(tx: Tx, staff: Staff, ticketId: number): Promise<LoadedTicket> {
  const loaded = await lockTicket(tx, { brand: staff.brand }, ticketId);
  const { ticket } = loaded;
  if (!canSee(staff, ticket) && !canSee(staff, { ...ticket, assigned_to: null })) throw ticketNotFound();
  if (ticket.assigned_to !== null && ticket.assigned_to !== staff.user.id)
    throw conflict('Someone else has already claimed this ticket.', 'already_claimed');
  if (!passesTickets(staff)) requireWorker(staff, ticket);
  return loaded;
}

export async function claimTicket(tx: Tx, staff: Staff, ticketId: number): Promise<LoadedTicket> {
  const loaded = await lockUnclaimed(tx, staff, ticketId);
  requireInQueue(loaded.ticket);
  return changeTicket(tx, staff, loaded, { assignee: await requireAssignee(tx, staff.brand, staff.user.id) });
}
