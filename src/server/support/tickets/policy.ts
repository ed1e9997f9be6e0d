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
  brand: Pick<BrandRow, 'assignment_mode' | 'representatives_read_all' | 'mentions_give_access'>;
  user: UserRow;
  role: Role;
}

export const sharesQueue = (brand: Reader['brand']): boolean => brand.assignment_mode === 'shared';

/** Whether a ticket is the member's to answer and change. Anyone else who can see it only reads it and adds notes. */
export function worksOn(
  { brand, user, role }: Reader,
  { assigned_to, status }: Pick<TicketRow, 'assigned_to' | 'status'>,
): boolean {
  if (managesTickets(role)) return true;
  const isTheirs = assigned_to === user.id || (assigned_to === null && sharesQueue(brand));
  return isTheirs && LISTED_STATUSES.includes(status);
}

/** The visibility rule for one ticket of a member's own brand. `visibleTo` is the same rule in SQL. */
export function canSee(
  reader: Reader,
  ticket: Pick<TicketRow, 'assigned_to' | 'status' | 'shared_with'>,
): boolean {
  if (worksOn(reader, ticket)) return true;
  const { brand, user } = reader;
  const isShared = brand.mentions_give_access && ticket.shared_with.includes(user.id);
  return (brand.representatives_read_all || isShared) && LISTED_STATUSES.includes(ticket.status);
}

/** Where representatives read all tickets, they may also give any to a colleague, or take it. */
export const passesTickets = ({ brand, role }: Reader): boolean =>
  managesTickets(role) || brand.representatives_read_all;

export const sharesByMention = (author: Reader, ticket: TicketRow): boolean =>
  author.brand.mentions_give_access && worksOn(author, ticket) && LISTED_STATUSES.includes(ticket.status);

/** What `canSee` says for anyone, of a ticket of their own brand. */
export function isVisibleTo(actor: Actor, ticket: TicketRow): boolean {
  if (actor.customer) return ticket.customer_id === actor.customer.id;
  return !actor.user || canSee(actor, ticket);
}

/** Whose tickets are meant. A prepared statement has placeholders for the two ids. */
export interface Viewer {
  brandId: number | Placeholder;
  userId: number | Placeholder;
  /** `listed` leaves out the archive and the trash. Otherwise it is their own, and those that the flags add. */
  reach: 'all' | 'listed' | { unassigned: boolean; shared: boolean };
}

export function viewerOf({ brand, user, role }: Staff): Viewer {
  const beyondOwn = { unassigned: sharesQueue(brand), shared: brand.mentions_give_access };
  const reach = managesTickets(role) ? 'all' : brand.representatives_read_all ? 'listed' : beyondOwn;
  return { brandId: brand.id, userId: user.id, reach };
}

/** The first half lets the database use its index of shared tickets. */
export const isSharedWith = (userId: Viewer['userId']): SQL =>
  sql`(${tickets.shared_with} <> '{}' and ${userId}::integer = any(${tickets.shared_with}))`;

export function withinReach({ brandId, userId, reach }: Viewer): SQL | undefined {
  const ofBrand = eq(tickets.brand_id, brandId);
  if (reach === 'all') return ofBrand;
  const listed = and(ofBrand, inArray(tickets.status, LISTED_STATUSES));
  if (reach === 'listed') return listed;
  const inReach = or(
    eq(tickets.assigned_to, userId),
    reach.unassigned ? isNull(tickets.assigned_to) : undefined,
    reach.shared ? isSharedWith(userId) : undefined,
  );
  return and(listed, inReach);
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

export function ticketAbilities(reader: Reader, ticket: TicketRow): Ticket['can'] {
  const { brand, user, role } = reader;
  const { status, assigned_to } = ticket;
  const work = worksOn(reader, ticket);
  return {
    work,
    statuses: movesFrom(status).filter((to) => work && mayMove(role, status, to) && !staysMerged(ticket, to)),
    reply: work && takesReplies(status),
    assign: managesTickets(role),
    pass: passesTickets(reader) && takesReplies(status),
    claim: assigned_to === null && takesReplies(status) && (work || passesTickets(reader)),
    handBack: assigned_to === user.id && sharesQueue(brand) && takesReplies(status),
    snooze: work && isActive(status),
    merge: managesTickets(role) && takesReplies(status),
    seeEditHistory: managesTickets(role),
  };
}
