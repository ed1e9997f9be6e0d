import { and, asc, eq, type SQL } from 'drizzle-orm';
import type { Desk, Tx } from '#server/platform/desk.ts';
import { notFound, type Refusal } from '#server/platform/http/errors.ts';
import { users, type UserRow } from '../auth/schema.ts';
import { membershipsOf } from '../brands/queries.ts';
import { customers, type CustomerRow } from '../customers/schema.ts';
import type { Actor } from './actors.ts';
import { visibleInAny, visibleTo } from './policy.ts';
import { ticketActivity, tickets, type TicketRow } from './schema.ts';

export interface LoadedTicket {
  ticket: TicketRow;
  customer: CustomerRow;
  assigneeName: string | null;
}

export const ticketNotFound = (actor?: Actor): Refusal =>
  notFound(
    actor?.customer
      ? 'This ticket does not exist or you do not have access to it.'
      : 'Ticket not found or access denied',
  );

export interface Slice {
  order: SQL[];
  limit: number;
  page: number;
}

export function selectTickets({ db }: Desk, which: SQL | undefined, slice: Slice): Promise<LoadedTicket[]> {
  return db
    .select({ ticket: tickets, customer: customers, assigneeName: users.avatar_name })
    .from(tickets)
    .innerJoin(customers, eq(customers.id, tickets.customer_id))
    .leftJoin(users, eq(users.id, tickets.assigned_to))
    .where(which)
    .orderBy(...slice.order)
    .limit(slice.limit)
    .offset((slice.page - 1) * slice.limit);
}

export async function requireTicket(desk: Desk, actor: Actor, ticketId: number): Promise<LoadedTicket> {
  const which = and(eq(tickets.id, ticketId), visibleTo(actor));
  const [found] = await selectTickets(desk, which, { order: [], limit: 1, page: 1 });
  if (!found) throw ticketNotFound(actor);
  return found;
}

/** Every write to a ticket or its thread starts here, so that they happen one after the other. */
export async function lockTicket(tx: Tx, actor: Actor, ticketId: number): Promise<LoadedTicket> {
  // Locked on its own: a join that waited for the lock would keep the former assignee's row.
  await tx.db
    .select({ id: tickets.id })
    .from(tickets)
    .where(and(eq(tickets.id, ticketId), eq(tickets.brand_id, actor.brand.id)))
    .for('no key update');
  return requireTicket(tx, actor, ticketId);
}

export function activityOf({ db }: Desk, ticketId: number): Promise<(typeof ticketActivity.$inferSelect)[]> {
  return db
    .select()
    .from(ticketActivity)
    .where(eq(ticketActivity.ticket_id, ticketId))
    .orderBy(asc(ticketActivity.id));
}

export async function brandOfTicket(desk: Desk, user: UserRow, ticketId: number): Promise<number> {
  const [ticket] = await desk.db
    .select({ brand_id: tickets.brand_id })
    .from(tickets)
    .where(and(eq(tickets.id, ticketId), visibleInAny(user, await membershipsOf(desk, user.id))));
  if (!ticket) throw ticketNotFound();
  return ticket.brand_id;
}
