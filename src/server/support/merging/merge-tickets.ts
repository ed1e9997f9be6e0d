import { and, eq, inArray, ne } from 'drizzle-orm';
import { MAX_TICKETS_PER_PAGE } from '#contracts/support/queues/list.ts';
import { QUEUE_LIMITS } from '#contracts/support/queues/rules.ts';
import { PRIORITIES, UNCLOSED_STATUSES } from '#contracts/support/tickets/status.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { conflict, invalid } from '#server/platform/http/errors.ts';
import { retimeResponses } from '../insights/retime-responses.ts';
import { notes } from '../notes/schema.ts';
import { orderOf } from '../queues/list.ts';
import { ratings } from '../ratings/schema.ts';
import { isAnswer } from '../replies/policy.ts';
import { threadOf } from '../replies/queries.ts';
import { replies } from '../replies/schema.ts';
import { indexTicket } from '../search/indexing.ts';
import type { Staff } from '../tickets/actors.ts';
import { changeTicket, type Change } from '../tickets/change-ticket.ts';
import { isActive, takesReplies, visibleTo } from '../tickets/policy.ts';
import { lockTicket, requireTicket, selectTickets, type LoadedTicket } from '../tickets/queries.ts';
import { ticketActivity, tickets, type TicketRow } from '../tickets/schema.ts';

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

/** What the surviving ticket takes on, so that the work on neither is forgotten or put off. */
function inheritance(from: TicketRow, into: TicketRow): Change {
  const waits = [from, into].flatMap(
    ({ status, waiting_since }) => (isActive(status) && waiting_since) || [],
  );
  return {
    status: isActive(from.status) && !isActive(into.status) ? from.status : undefined,
    priority: PRIORITIES.findLast((priority) => priority === from.priority || priority === into.priority),
    tags: [...new Set([...into.tags, ...from.tags])].slice(0, QUEUE_LIMITS.tagsPerTicket),
    details: { ...from.details, ...into.details },
    customer_email: into.customer_email ?? from.customer_email,
    rating_state: from.rating_state === 'given' ? 'given' : into.rating_state,
    is_unread: into.is_unread || from.is_unread,
    waiting_since: waits.toSorted((a, b) => a.getTime() - b.getTime())[0] ?? null,
    snoozed_until: null,
  };
}

/** The first message goes along as a reply of the same date, under its subject. */
async function moveThread({ db }: Tx, from: TicketRow, ticket_id: number): Promise<void> {
  const { subject, body, files, created_at } = from;
  await db.insert(replies).values({ ticket_id, body: `${subject}\n\n${body}`, files, created_at });
  await db.update(replies).set({ ticket_id }).where(eq(replies.ticket_id, from.id));
  await db.update(notes).set({ ticket_id }).where(eq(notes.ticket_id, from.id));
  await db.update(tickets).set({ merged_into: ticket_id }).where(eq(tickets.merged_into, from.id));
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

  await moveThread(tx, from.ticket, intoId);
  // A ticket has one rating. If both have theirs, each stays where it is.
  if (into.ticket.rating_state !== 'given')
    await tx.db.update(ratings).set({ ticket_id: intoId }).where(eq(ratings.ticket_id, fromId));
  const { id: user_id, avatar_name: actor_name } = staff.user;
  const entry = { kind: 'merge', user_id, actor_name, created_at: tx.clock.now() } as const;
  await tx.db.insert(ticketActivity).values([
    { ...entry, ticket_id: fromId, to: String(intoId) },
    { ...entry, ticket_id: intoId, from: String(fromId) },
  ]);
  const survivor = await changeTicket(tx, staff, into, {
    ...inheritance(from.ticket, into.ticket),
    answered_by: (await threadOf(tx, staff, intoId)).findLast(isAnswer)?.user_id ?? null,
    inThread: true,
  });
  const emptied = await changeTicket(tx, staff, from, {
    status: 'closed',
    merged_into: intoId,
    files: [],
    is_unread: false,
    answered_by: null,
    waiting_since: null,
  });
  await retimeResponses(tx, [fromId, intoId]);
  for (const { ticket, customer } of [survivor, emptied]) await indexTicket(tx, ticket, customer);
  return survivor;
}
