// Tickets that another desk kept. They come and go with no event, so that nobody is told and no rule or quota hears.
import { and, eq, inArray, isNotNull, isNull, or, sql, type SQL } from 'drizzle-orm';
import { preparedForRows } from '#server/platform/database/many-rows.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { ticketActivity, tickets, type TicketRow } from './schema.ts';

/** An imported ticket starts no timer and asks for no rating, until a person writes in it, resolves it or reopens it. */
export const isAwake: SQL | undefined = or(isNull(tickets.old_number), isNotNull(tickets.quiet_since));

export type PastTicketRow = typeof tickets.$inferInsert & { old_number: string };
export type PastActivity = typeof ticketActivity.$inferInsert;

/** Returns their ids, in order. */
export const addPastTickets = preparedForRows(tickets, (rows, db) =>
  db.insert(tickets).select(rows).returning({ id: tickets.id }),
);

export const addPastActivity = preparedForRows(ticketActivity, (rows, db) =>
  db.insert(ticketActivity).select(rows).returning({ id: ticketActivity.id }),
);

/** Tickets can name each other only once both are here. */
export async function linkPastTicket(
  { db }: Tx,
  id: number,
  links: Partial<Pick<TicketRow, 'merged_into' | 'follows_id'>>,
): Promise<void> {
  await db.update(tickets).set(links).where(eq(tickets.id, id));
}

/** Fills in the first of a ticket's lines about a merge that names no ticket yet. */
export async function linkPastMerge(
  { db }: Tx,
  id: number,
  other: Pick<PastActivity, 'from' | 'to'>,
): Promise<void> {
  const { ticket_id, kind, from, to } = ticketActivity;
  const first = db
    .select({ id: sql`min(${ticketActivity.id})` })
    .from(ticketActivity)
    .where(and(eq(ticket_id, id), eq(kind, 'merge'), isNull(from), isNull(to)));
  await db.update(ticketActivity).set(other).where(eq(ticketActivity.id, first));
}

export async function removePastTickets({ db }: Tx, ids: number[]): Promise<void> {
  await db.delete(tickets).where(and(inArray(tickets.id, ids), isNotNull(tickets.old_number)));
}

export async function moveToCustomer({ db }: Tx, fromId: number, customer_id: number): Promise<void> {
  await db.update(tickets).set({ customer_id }).where(eq(tickets.customer_id, fromId));
}
