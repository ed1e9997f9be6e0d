import { and, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import { atLeast, type Role } from '#contracts/roles.ts';
import type { Ticket } from '#contracts/ticket-records.ts';
import { LISTED_STATUSES, UNCLOSED_STATUSES, type Status } from '#contracts/ticket-status.ts';
import type { UserRow } from '../auth/schema.ts';
import type { Membership } from '../brands/queries.ts';
import type { Actor } from './actors.ts';
import { tickets, type TicketRow } from './schema.ts';

/** Sees every ticket, and may close, reopen, archive, trash and assign. */
export const managesTickets = (role: Role): boolean => atLeast(role, 'manager');

/** The visibility rule for one ticket of a member's own brand. `visibleTo` is the same rule in SQL. */
export function canSee({ user, role }: { user: UserRow; role: Role }, ticket: TicketRow): boolean {
  return managesTickets(role) || (ticket.assigned_to === user.id && LISTED_STATUSES.includes(ticket.status));
}

export function visibleTo(actor: Actor): SQL | undefined {
  const ofBrand = eq(tickets.brand_id, actor.brand.id);
  if (actor.customer) return and(ofBrand, eq(tickets.customer_id, actor.customer.id));
  if (!actor.user || managesTickets(actor.role)) return ofBrand;
  return and(ofBrand, eq(tickets.assigned_to, actor.user.id), inArray(tickets.status, LISTED_STATUSES));
}

export function visibleInAny(user: UserRow, memberships: Membership[]): SQL {
  return or(...memberships.map((membership) => visibleTo({ ...membership, user }))) ?? sql`false`;
}

export const takesReplies = (status: Status): boolean => UNCLOSED_STATUSES.includes(status);

const WORKING: readonly Status[] = ['pending', 'in_progress', 'resolved'];

/** Where staff can move a ticket. Only a customer's reply makes one `open`. */
export function movesFrom(status: Status): Status[] {
  if (status === 'trash') return ['closed'];
  if (status === 'archived') return ['closed', 'trash'];
  if (status === 'closed') return [...WORKING, 'archived', 'trash'];
  return [...WORKING.filter((other) => other !== status), 'closed', 'trash'];
}

export function mayMove(role: Role, from: Status, to: Status): boolean {
  return managesTickets(role) || (takesReplies(from) && takesReplies(to));
}

export function ticketAbilities(role: Role, { status }: TicketRow): Ticket['can'] {
  return {
    statuses: movesFrom(status).filter((to) => mayMove(role, status, to)),
    reply: takesReplies(status),
    assign: managesTickets(role),
    seeEditHistory: managesTickets(role),
  };
}
