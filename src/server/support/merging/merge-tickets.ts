import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray, ne } from 'drizzle-orm';
import { MAX_TICKETS_PER_PAGE } from '#contracts/support/queues/list.ts';
import { DETAIL_FIELDS, type TicketDetails } from '#contracts/support/ticket-form/details.ts';
import { QUEUE_LIMITS } from '#contracts/support/tickets/rules.ts';
import { PRIORITIES, UNCLOSED_STATUSES } from '#contracts/support/tickets/status.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { conflict, invalid } from '#server/platform/refusal.ts';
import { moveNotes } from '../notes/write-note.ts';
import { orderOf } from '../queues/list.ts';
import { moveRating } from '../ratings/rate-ticket.ts';
import { isAnswer } from '../replies/policy.ts';
import { excerptOf } from '../replies/queries.ts';
import { moveReplies } from '../replies/thread.ts';
import type { Staff } from '../tickets/actors.ts';
import { changeTicket, recordMerge, type Change } from '../tickets/change-ticket.ts';
import { isActive, takesReplies, visibleTo } from '../tickets/policy.ts';
import {
  lockTicket,
  lockTickets,
  requireTicket,
  selectTickets,
  type LoadedTicket,
} from '../tickets/queries.ts';
import { tickets, type TicketRow } from '../tickets/schema.ts';
import { withReaders } from '../tickets/sharing.ts';

export async function mergeCandidates(desk: Desk, staff: Staff, ticketId: number): Promise<LoadedTicket[]> {
  const { customer } = await requireTicket(desk, staff, ticketId);
  const which = and(
    visibleTo(staff),
    eq(tickets.customer_id, customer.id),
    ne(tickets.id, ticketId),
    inArray(tickets.status, UNCLOSED_STATUSES),
  );
  return selectTickets(desk, which, { order: orderOf(), limit: MAX_TICKETS_PER_PAGE, page: 1 });
}

/** Where the two tickets answer a field differently, both answers stay. */
function joinedDetails(from: TicketDetails, into: TicketDetails): TicketDetails {
  const joined = DETAIL_FIELDS.map(
    (field) => [field, [...new Set([into[field], from[field]])].filter(Boolean).join(', ')] as const,
  );
  return Object.fromEntries(joined.filter(([, answers]) => answers));
}

/** What the surviving ticket takes on, so that the work on neither is forgotten or put off. */
function inheritance(from: TicketRow, into: TicketRow): Change {
  const waits = [from, into].flatMap(
    ({ status, waiting_since }) => (isActive(status) && waiting_since) || [],
  );
  return {
    status: isActive(from.status) && !isActive(into.status) ? from.status : undefined,
    priority: PRIORITIES.findLast((priority) => priority === from.priority || priority === into.priority),
    tags: [...new Set([...into.tags, ...from.tags])].slice(0, QUEUE_LIMITS.tagsPerTicket),
    shared_with: withReaders(into.shared_with, from.shared_with),
    details: joinedDetails(from.details, into.details),
    topic_id: into.topic_id ?? from.topic_id,
    answers: [
      ...into.answers,
      ...from.answers.filter((answer) => !into.answers.some((own) => isDeepStrictEqual(own, answer))),
    ],
    customer_email: into.customer_email ?? from.customer_email,
    rating_state: from.rating_state === 'given' ? 'given' : into.rating_state,
    is_unread: into.is_unread || from.is_unread,
    waiting_since: waits.toSorted((a, b) => a.getTime() - b.getTime())[0] ?? null,
    snoozed_until: null,
  };
}

/** Moves a ticket's thread into another of the same customer and closes it, with no IM. Returns the survivor. */
export async function mergeTickets(
  tx: Tx,
  staff: Staff,
  fromId: number,
  intoId: number,
): Promise<LoadedTicket> {
  if (fromId === intoId) throw invalid('A ticket cannot be merged into itself.', 'into');
  // The lower id first, so that two merges in opposite directions take turns.
  const first = await lockTicket(tx, staff, Math.min(fromId, intoId));
  const second = await lockTicket(tx, staff, Math.max(fromId, intoId));
  const [from, into] = fromId < intoId ? [first, second] : [second, first];
  if (from.customer.id !== into.customer.id)
    throw conflict('Only tickets of the same customer can be merged.', 'merge_refused');
  const closed = [from.ticket, into.ticket].find(({ status }) => !takesReplies(status));
  if (closed) throw conflict(`Ticket #${closed.id} is closed, and cannot be merged.`, 'merge_refused');

  await moveReplies(tx, from.ticket, intoId);
  await moveNotes(tx, fromId, intoId);
  await moveRating(tx, from.ticket, into.ticket);
  for (const earlier of await lockTickets(tx, eq(tickets.merged_into, fromId)))
    await changeTicket(tx, staff, earlier, { merged_into: intoId });
  await recordMerge(tx, staff, fromId, intoId);

  const takenOver = {
    ...inheritance(from.ticket, into.ticket),
    answered_by: (await excerptOf(tx, staff, intoId)).findLast(isAnswer)?.user_id ?? null,
    quiet_since: tx.clock.now(),
    changesPublicThread: true,
  };
  const emptied: Change = {
    status: 'closed',
    merged_into: intoId,
    files: [],
    is_unread: false,
    answered_by: null,
    waiting_since: null,
  };
  const survivor = await changeTicket(tx, staff, into, takenOver, { type: 'merged' });
  await changeTicket(tx, staff, from, emptied, { type: 'merged' });
  return survivor;
}
