import { eq } from 'drizzle-orm';
import { DAY, later } from '#contracts/platform/time.ts';
import { QUEUE_LIMITS } from '#contracts/support/queues/rules.ts';
import type { TicketChanges } from '#contracts/support/tickets/routes.ts';
import { customerStatus, STATUS_LABELS, type Status } from '#contracts/support/tickets/status.ts';
import { notifications } from '#server/identity/notifications/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict, forbidden, invalid } from '#server/platform/http/errors.ts';
import { requireAssignee } from '../assignment/assignees.ts';
import { flagNotifications } from '../notifications/queries.ts';
import { tellStaff } from '../notifications/tell-staff.ts';
import { retagged } from '../tags/tags.ts';
import type { Staff, Visitor } from './actors.ts';
import { changeTicket } from './change-ticket.ts';
import { lockUnclaimed, requireInQueue } from './claim-ticket.ts';
import {
  isActive,
  managesTickets,
  mayMove,
  movesFrom,
  requireManager,
  sharesQueue,
  staysMerged,
  takesReplies,
} from './policy.ts';
import { lockTicket, type LoadedTicket } from './queries.ts';
import { tellCustomer } from './tell-customer.ts';

function whyNot(from: Status, to: Status): string {
  if (from === 'trash') return 'Restore this ticket from the trash first.';
  if (from === 'archived') return 'Unarchive this ticket first.';
  if (to === 'archived') return 'Only closed tickets can be archived.';
  return `Only a customer's reply makes a ticket ${STATUS_LABELS[to]}.`;
}

export function checkMove({ role }: Staff, from: Status, to: Status): void {
  if (from === to) return;
  if (!mayMove(role, from, to)) {
    const deed = takesReplies(from)
      ? `move a ticket to ${STATUS_LABELS[to]}`
      : 'change the status of a closed ticket';
    throw forbidden(`Only a manager or higher can ${deed}.`);
  }
  if (!movesFrom(from).includes(to)) throw conflict(whyNot(from, to), 'status_move_refused');
}

/** Whether the customer should hear of a move. Trashing is for spam and mistakes, and is done quietly. */
export function isNews(from: Status, to: Status): boolean {
  return to !== 'trash' && customerStatus(from) !== customerStatus(to);
}

/** In a shared queue anyone may take a ticket and hand it back. All other assigning is for managers. */
export function checkAssignment(staff: Staff, to: number | null | undefined): void {
  const isOwnMove = sharesQueue(staff.brand) && (to === null || to === staff.user.id);
  if (to !== undefined && !isOwnMove) requireManager(staff, 'assign tickets');
}

function checkSnooze(until: Date, status: Status, now: Date): void {
  if (!isActive(status)) throw conflict('Only a pending, open or in-progress ticket can be snoozed.');
  if (until <= now || until > later(now, QUEUE_LIMITS.snoozeDays * DAY))
    throw invalid('A snooze must end in the future, and within a year.', 'snoozed_until');
}

/** Sets a ticket's status, priority, assignee, tags or snooze, as a member of the team. */
export async function updateTicket(
  tx: Tx,
  staff: Staff,
  ticketId: number,
  { status, priority, assigned_to, snoozed_until, ...tagging }: TicketChanges,
): Promise<LoadedTicket> {
  const claims = assigned_to === staff.user.id && !managesTickets(staff.role);
  const loaded = await (claims ? lockUnclaimed : lockTicket)(tx, staff, ticketId);
  const { ticket: before } = loaded;
  if (status) checkMove(staff, before.status, status);
  if (status && staysMerged(before, status))
    throw conflict(`This ticket was merged into #${before.merged_into}. Continue there.`, 'ticket_merged');
  checkAssignment(staff, assigned_to);
  if (snoozed_until) checkSnooze(snoozed_until, status ?? before.status, tx.clock.now());
  const tags = retagged(before.tags, tagging);
  const target = assigned_to === before.assigned_to ? undefined : assigned_to;
  if (target !== undefined && !managesTickets(staff.role)) requireInQueue(before);
  const assignee = typeof target === 'number' ? await requireAssignee(tx, staff.brand, target) : target;

  const changed = await changeTicket(tx, staff, loaded, { status, priority, assignee, tags, snoozed_until });
  const { ticket } = changed;
  if (isNews(before.status, ticket.status)) await tellCustomer(tx, staff.brand, changed, { status: true });
  if (ticket.assigned_to !== null && ticket.assigned_to !== before.assigned_to) {
    const news = `${staff.user.avatar_name} assigned ticket #${ticket.id} to you`;
    await tellStaff(tx, staff, ticket, { news, byIm: false });
  } else if (assignee === null && sharesQueue(staff.brand) && isActive(ticket.status)) {
    const news = `${staff.user.avatar_name} returned ticket #${ticket.id} to the queue`;
    await tellStaff(tx, staff, ticket, { news, byIm: false });
  }
  return changed;
}

export async function closeAsCustomer(tx: Tx, visitor: Visitor, ticketId: number): Promise<LoadedTicket> {
  const loaded = await lockTicket(tx, visitor, ticketId);
  if (!takesReplies(loaded.ticket.status)) return loaded;
  return changeTicket(tx, visitor, loaded, { status: 'closed', is_unread: true });
}

export async function markTicket(
  tx: Tx,
  staff: Staff,
  ticketId: number,
  as: 'read' | 'unread',
): Promise<LoadedTicket> {
  const loaded = await lockTicket(tx, staff, ticketId);
  const is_unread = as === 'unread';
  if (!is_unread) await flagNotifications(tx, staff.user.id, 'read', eq(notifications.ticket_id, ticketId));
  return loaded.ticket.is_unread === is_unread ? loaded : changeTicket(tx, staff, loaded, { is_unread });
}
