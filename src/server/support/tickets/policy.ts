import { and, eq, inArray, isNull, or, sql, type Placeholder, type SQL } from 'drizzle-orm';
import type { Role } from '#contracts/platform/roles.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import {
  ACTIVE_STATUSES,
  LISTED_STATUSES,
  UNCLOSED_STATUSES,
  type Status,
} from '#contracts/support/tickets/status.ts';
import { managesTickets } from '#server/brands/brand/policy.ts';
import type { Membership } from '#server/brands/brand/queries.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import type { Actor, Staff } from './actors.ts';
import { tickets, type TicketRow } from './schema.ts';

export interface Reader {
  brand: Pick<BrandRow, 'assignment_mode'>;
  user: UserRow;
  role: Role;
}

export const sharesQueue = (brand: Reader['brand']): boolean => brand.assignment_mode === 'shared';

/** The visibility rule for one ticket of a member's own brand. `visibleTo` is the same rule in SQL. */
export function canSee(
  { brand, user, role }: Reader,
  { assigned_to, status }: Pick<TicketRow, 'assigned_to' | 'status'>,
): boolean {
  if (managesTickets(role)) return true;
  const inReach = assigned_to === user.id || (assigned_to === null && sharesQueue(brand));
  return inReach && LISTED_STATUSES.includes(status);
}

/** The same for anyone, of a ticket of their own brand. */
export function isVisibleTo(actor: Actor, ticket: TicketRow): boolean {
  if (actor.customer) return ticket.customer_id === actor.customer.id;
  return !actor.user || canSee(actor, ticket);
}

/** Whose tickets are meant. A prepared statement has placeholders for the two ids. */
export interface Viewer {
  brandId: number | Placeholder;
  userId: number | Placeholder;
  reach: 'all' | 'own' | 'own-and-unassigned';
}

export function viewerOf({ brand, user, role }: Staff): Viewer {
  const reach = managesTickets(role) ? 'all' : sharesQueue(brand) ? 'own-and-unassigned' : 'own';
  return { brandId: brand.id, userId: user.id, reach };
}

export function withinReach({ brandId, userId, reach }: Viewer): SQL | undefined {
  const ofBrand = eq(tickets.brand_id, brandId);
  if (reach === 'all') return ofBrand;
  const inReach = or(
    eq(tickets.assigned_to, userId),
    reach === 'own' ? undefined : isNull(tickets.assigned_to),
  );
  return and(ofBrand, inReach, inArray(tickets.status, LISTED_STATUSES));
}

export function visibleTo(actor: Actor): SQL | undefined {
  if (actor.user) return withinReach(viewerOf(actor));
  return and(
    eq(tickets.brand_id, actor.brand.id),
    actor.customer && eq(tickets.customer_id, actor.customer.id),
  );
}

export function visibleInAny(user: UserRow, memberships: Membership[]): SQL {
  return or(...memberships.map((membership) => visibleTo({ ...membership, user }))) ?? sql`false`;
}

export const takesReplies = (status: Status): boolean => UNCLOSED_STATUSES.includes(status);

export const isActive = (status: Status): boolean => ACTIVE_STATUSES.includes(status);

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

/** A merged ticket has lost its thread, so it never takes replies again. */
export const staysMerged = ({ merged_into }: TicketRow, to: Status): boolean =>
  merged_into !== null && takesReplies(to);

export function ticketAbilities({ brand, user, role }: Reader, ticket: TicketRow): Ticket['can'] {
  const { status, assigned_to } = ticket;
  return {
    statuses: movesFrom(status).filter((to) => mayMove(role, status, to) && !staysMerged(ticket, to)),
    reply: takesReplies(status),
    assign: managesTickets(role),
    claim: assigned_to === null && takesReplies(status),
    handBack: assigned_to === user.id && sharesQueue(brand) && takesReplies(status),
    snooze: isActive(status),
    merge: managesTickets(role) && takesReplies(status),
    seeEditHistory: managesTickets(role),
  };
}
