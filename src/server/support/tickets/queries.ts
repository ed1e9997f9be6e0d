import { and, asc, eq, sql, type SQL } from 'drizzle-orm';
import { membershipsOf } from '#server/brands/brand/queries.ts';
import { users, type UserRow } from '#server/identity/auth/schema.ts';
import { prepared, type Placeholders, type Statement } from '#server/platform/database/prepared.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { forbidden, notFound, type Refusal } from '#server/platform/refusal.ts';
import { customers, type CustomerRow } from '../customers/schema.ts';
import { brandTags } from '../tags/schema.ts';
import type { Actor } from './actors.ts';
import { isVisibleTo, visibleInAny, worksOn } from './policy.ts';
import { ticketActivity, tickets, type TicketRow } from './schema.ts';

export interface LoadedTicket {
  ticket: TicketRow;
  customer: CustomerRow;
  assigneeName: string | null;
}

export const ticketNotFound = (actor?: Actor): Refusal =>
  notFound(actor?.customer ? phrase('portal.noTicketNote') : 'Ticket not found or access denied');

export interface Slice {
  order: SQL[];
  limit: number;
  page: number;
}

function joined({ db }: Pick<Desk, 'db'>, which: SQL | undefined, slice?: Slice): Statement<LoadedTicket[]> {
  const query = db
    .select({ ticket: tickets, customer: customers, assigneeName: users.avatar_name })
    .from(tickets)
    .innerJoin(customers, eq(customers.id, tickets.customer_id))
    .leftJoin(users, eq(users.id, tickets.assigned_to))
    .where(which);
  return slice
    ? query
        .orderBy(...slice.order)
        .limit(slice.limit)
        .offset((slice.page - 1) * slice.limit)
    : query;
}

export const selectTickets = (desk: Desk, which: SQL | undefined, slice: Slice): Promise<LoadedTicket[]> =>
  joined(desk, which, slice);

type Address = Placeholders<{ brandId: number; ticketId: number }>;
const atAddress = ($: Address): SQL | undefined =>
  and(eq(tickets.id, $.ticketId), eq(tickets.brand_id, $.brandId));

const selectTicket = prepared(($: Address, db) => joined({ db }, atAddress($)));

function seenBy(actor: Actor, [found]: LoadedTicket[]): LoadedTicket {
  if (!found || !isVisibleTo(actor, found.ticket)) throw ticketNotFound(actor);
  return found;
}

export async function requireTicket(desk: Desk, actor: Actor, ticketId: number): Promise<LoadedTicket> {
  return seenBy(actor, await selectTicket(desk, { brandId: actor.brand.id, ticketId }));
}

// The assignee is no join, because one that waited for the lock would keep the former assignee's row.
const selectLocked = prepared(($: Address, db) =>
  db
    .select({
      ticket: tickets,
      customer: customers,
      assigneeName: sql<string | null>`(select avatar_name from ${users} where id = tickets.assigned_to)`,
    })
    .from(tickets)
    .innerJoin(customers, eq(customers.id, tickets.customer_id))
    .where(atAddress($))
    .for('no key update', { of: tickets }),
);

/** For the few things that a member may do with a ticket that they only read. */
export async function lockAsReader(tx: Tx, actor: Actor, ticketId: number): Promise<LoadedTicket> {
  return seenBy(actor, await selectLocked(tx, { brandId: actor.brand.id, ticketId }));
}

export function requireWorker(actor: Actor, ticket: TicketRow): void {
  if (actor.user && !worksOn(actor, ticket))
    throw forbidden('This ticket is not assigned to you, so you can only read it and add notes.');
}

/** Every other write to a ticket or its thread starts here, so that they happen one after the other. */
export async function lockTicket(tx: Tx, actor: Actor, ticketId: number): Promise<LoadedTicket> {
  const loaded = await lockAsReader(tx, actor, ticketId);
  requireWorker(actor, loaded.ticket);
  return loaded;
}

export const activityOf = prepared(($: Placeholders<{ ticketId: number }>, db) =>
  db
    .select()
    .from(ticketActivity)
    .where(eq(ticketActivity.ticket_id, $.ticketId))
    .orderBy(asc(ticketActivity.id)),
);

export async function brandOfTicket(desk: Desk, user: UserRow, ticketId: number): Promise<number> {
  const [ticket] = await desk.db
    .select({ brand_id: tickets.brand_id })
    .from(tickets)
    .where(and(eq(tickets.id, ticketId), visibleInAny(user, await membershipsOf(desk, user.id))));
  if (!ticket) throw ticketNotFound();
  return ticket.brand_id;
}

/** Locks every ticket that matches, lowest id first, so that two such calls cannot deadlock. */
export async function lockTickets(tx: Tx, which: SQL | undefined): Promise<LoadedTicket[]> {
  const locked = await tx.db
    .select({ id: tickets.id })
    .from(tickets)
    .where(which)
    .orderBy(asc(tickets.id))
    .for('no key update');
  if (locked.length === 0) return [];
  const ids = sql.param(locked.map(({ id }) => id));
  return selectTickets(tx, sql`${tickets.id} = any(${ids}::integer[])`, {
    order: [asc(tickets.id)],
    limit: locked.length,
    page: 1,
  });
}

/** A condition on a brand's suggested tags. */
export const isTagOnTicket: SQL = sql`exists (select from ${tickets} where ${eq(tickets.brand_id, brandTags.brand_id)} and ${tickets.tags} @> array[${brandTags.name}])`;
