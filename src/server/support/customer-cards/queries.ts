import { and, desc, eq, ne, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { customerCard } from '#contracts/support/customer-cards/routes.ts';
import { managesTickets } from '#server/brands/brand/policy.ts';
import { prepared, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { notFound } from '#server/platform/refusal.ts';
import { findCustomer } from '../customers/queries.ts';
import type { CustomerRow } from '../customers/schema.ts';
import { ratings } from '../ratings/schema.ts';
import type { Staff } from '../tickets/actors.ts';
import { canSee, visibleTo } from '../tickets/policy.ts';
import type { LoadedTicket } from '../tickets/queries.ts';
import { tickets } from '../tickets/schema.ts';
import { cardAbilities } from './policy.ts';

const TICKETS_ON_CARD = 10;

const selectOtherTickets = prepared(($: Placeholders<{ customerId: number; ticketId: number }>, db) => {
  const { id, subject, status, assigned_to, shared_with, created_at } = tickets;
  const rating = sql<number | null>`(select ${ratings.rating} from ${ratings} where ticket_id = tickets.id)`;
  return db
    .select({ id, subject, status, assigned_to, shared_with, created_at, rating })
    .from(tickets)
    .where(and(eq(tickets.customer_id, $.customerId), ne(id, $.ticketId), ne(status, 'trash')))
    .orderBy(desc(created_at), desc(id));
});

export async function cardOf(
  desk: Desk,
  staff: Staff,
  { ticket, customer }: LoadedTicket,
): Promise<z.output<typeof customerCard>> {
  const theirs = await selectOtherTickets(desk, { customerId: customer.id, ticketId: ticket.id });
  const others = theirs.filter((other) => canSee(staff, other));
  return {
    note: customer.note,
    is_blocked: customer.blocked_at !== null,
    ims_stopped: customer.ims_stopped,
    first_seen_at: customer.created_at,
    tickets: others.slice(0, TICKETS_ON_CARD),
    total: others.length,
    can: cardAbilities(staff.role),
  };
}

/** A representative knows a customer only through a ticket that they can see. */
export async function requireCustomer(desk: Desk, staff: Staff, uuid: string): Promise<CustomerRow> {
  const customer = await findCustomer(desk, staff.brand.id, uuid);
  const isKnown = async (id: number): Promise<boolean> =>
    managesTickets(staff.role) ||
    (await desk.db.$count(tickets, and(eq(tickets.customer_id, id), visibleTo(staff)))) > 0;
  if (!customer || !(await isKnown(customer.id))) throw notFound('Customer not found');
  return customer;
}
