import { eq } from 'drizzle-orm';
import { DAY, later } from '#contracts/platform/time.ts';
import type { TicketChanges } from '#contracts/support/tickets/routes.ts';
import { QUEUE_LIMITS } from '#contracts/support/tickets/rules.ts';
import { customerStatus, STATUS_LABELS, type Status } from '#contracts/support/tickets/status.ts';
import { managesTickets, requireManager } from '#server/brands/brand/policy.ts';
import { requireTopic } from '#server/content/topics/queries.ts';
import { flagNotifications } from '#server/identity/notifications/notify.ts';
import { notifications } from '#server/identity/notifications/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict, forbidden, invalid } from '#server/platform/refusal.ts';
import { requireAssignee } from '../assignment/assignees.ts';
import { retagged } from '../tags/tags.ts';
import type { ActingCustomer, Staff } from './actors.ts';
import { changeTicket } from './change-ticket.ts';
import { lockUnclaimed, requireInQueue } from './claim-ticket.ts';
import {
  isActive,
  mayMove,
  movesFrom,
  passesTickets,
  sharesQueue,
  staysMerged,
  takesReplies,
  worksOn,
} from './policy.ts';
import { lockAsReader, lockTicket, type LoadedTicket } from './queries.ts';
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

/** In a shared queue anyone may take a ticket and hand it back. Unless the brand lets all pass tickets, the rest is for managers. */
export function checkAssignment(staff: Staff, to: number | null | undefined): void {
  const isOwnMove = sharesQueue(staff.brand) && (to === null || to === staff.user.id);
  const isPassing = to !== null && passesTickets(staff);
  if (to !== undefined && !isOwnMove && !isPassing) requireManager(staff, 'assign tickets');
}

/** Passing a ticket is the one change that needs no more than to see it. */
function lockForChanges(
  tx: Tx,
  staff: Staff,
  ticketId: number,
  { assigned_to, ...others }: TicketChanges,
): Promise<LoadedTicket> {
  if (!passesTickets(staff))
    return (assigned_to === staff.user.id ? lockUnclaimed : lockTicket)(tx, staff, ticketId);
  const onlyPasses =
    typeof assigned_to === 'number' && Object.values(others).every((value) => value === undefined);
  return (onlyPasses ? lockAsReader : lockTicket)(tx, staff, ticketId);
}

function checkSnooze(until: Date, status: Status, now: Date): void {
  if (!isActive(status)) throw conflict('Only a pending, open or in-progress ticket can be snoozed.');
  if (until <= now || until > later(now, QUEUE_LIMITS.snoozeDays * DAY))
    throw invalid('A snooze must end in the future, and within a year.', 'snoozed_until');
}

/** Sets a ticket's status, priority, assignee, tags, snooze, language or topic, as a member of the team. */
export async function updateTicket(
  tx: Tx,
  staff: Staff,
  ticketId: number,
  changes: TicketChanges,
): Promise<LoadedTicket> {
  const { status, priority, assigned_to, snoozed_until, language, topic_id, ...tagging } = changes;
  const loaded = await lockForChanges(tx, staff, ticketId, changes);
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

  if (topic_id && topic_id !== before.topic_id) await requireTopic(tx, staff.brand.id, topic_id);

  const change = { status, priority, assignee, tags, snoozed_until, language, topic_id };
  const changed = await changeTicket(tx, staff, loaded, change, {
    type: 'changed',
    cause: assignee === null ? 'unassigned' : undefined,
  });
  if (isNews(before.status, changed.ticket.status))
    await tellCustomer(tx, staff.brand, changed, { status: true });
  return changed;
}

export async function closeAsCustomer(
  tx: Tx,
  actor: ActingCustomer,
  ticketId: number,
): Promise<LoadedTicket> {
  const loaded = await lockTicket(tx, actor, ticketId);
  if (!takesReplies(loaded.ticket.status)) return loaded;
  return changeTicket(tx, actor, loaded, { status: 'closed', is_unread: true });
}

export async function markTicket(
  tx: Tx,
  staff: Staff,
  ticketId: number,
  as: 'read' | 'unread',
): Promise<LoadedTicket> {
  const is_unread = as === 'unread';
  const loaded = await (is_unread ? lockTicket : lockAsReader)(tx, staff, ticketId);
  if (!is_unread) await flagNotifications(tx, staff.user.id, 'read', eq(notifications.ticket_id, ticketId));
  // A look at a colleague's ticket must not hide from them that it has news.
  if (!worksOn(staff, loaded.ticket)) return loaded;
  return loaded.ticket.is_unread === is_unread ? loaded : changeTicket(tx, staff, loaded, { is_unread });
}
