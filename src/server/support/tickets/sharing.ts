import { and, asc, eq, inArray, sql } from 'drizzle-orm';
import type { BrandEvent } from '#server/brands/brand/events.ts';
import { users } from '#server/identity/auth/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { notFound } from '#server/platform/refusal.ts';
import type { Staff } from './actors.ts';
import { changeTicketWith } from './change-ticket.ts';
import { isSharedWith } from './policy.ts';
import { lockAsReader, lockTicket, type LoadedTicket } from './queries.ts';
import { ticketActivity, tickets, type TicketRow } from './schema.ts';

export const withReaders = (...lists: number[][]): number[] =>
  [...new Set(lists.flat())].toSorted((a, b) => a - b);

async function setReaders(
  tx: Tx,
  staff: Staff,
  loaded: LoadedTicket,
  shared_with: number[],
): Promise<TicketRow> {
  const { id, shared_with: before } = loaded.ticket;
  const moved = withReaders(before, shared_with).filter(
    (one) => before.includes(one) !== shared_with.includes(one),
  );
  if (moved.length === 0) return loaded.ticket;
  const names = await tx.db
    .select({ name: users.avatar_name })
    .from(users)
    .where(inArray(users.id, moved))
    .orderBy(asc(users.id));
  const { after } = await changeTicketWith(tx, staff, loaded, { shared_with }, async () => {
    await tx.db.insert(ticketActivity).values({
      ticket_id: id,
      kind: 'sharing',
      user_id: staff.user.id,
      actor_name: staff.user.avatar_name,
      [shared_with.length > before.length ? 'to' : 'from']: names.map(({ name }) => name).join(', '),
      created_at: tx.clock.now(),
    });
    return { type: 'changed', cause: 'sharing' };
  });
  return after.ticket;
}

/** Lets these members read a ticket. The caller has checked that the author may. */
export async function shareTicket(
  tx: Tx,
  staff: Staff,
  ticketId: number,
  userIds: number[],
): Promise<TicketRow> {
  const loaded = await lockTicket(tx, { brand: staff.brand }, ticketId);
  return setReaders(tx, staff, loaded, withReaders(loaded.ticket.shared_with, userIds));
}

/** Whoever works on the ticket may end anyone's access, and a reader their own. */
export async function unshareTicket(tx: Tx, staff: Staff, ticketId: number, userId: number): Promise<void> {
  const loaded = await (userId === staff.user.id ? lockAsReader : lockTicket)(tx, staff, ticketId);
  if (!loaded.ticket.shared_with.includes(userId))
    throw notFound('This ticket is not shared with that member.');
  await setReaders(
    tx,
    staff,
    loaded,
    loaded.ticket.shared_with.filter((id) => id !== userId),
  );
}

/**
 * So that someone who joins again starts with nothing. It goes past `changeTicket` because their access ended with
 * their membership: there is no line to record and nobody to tell, and a trigger keeps the counts.
 */
export async function unshareWithLeaver({ db }: Tx, event: BrandEvent): Promise<void> {
  if (event.type !== 'member-left') return;
  const theirs = db
    .select({ id: tickets.id })
    .from(tickets)
    .where(and(eq(tickets.brand_id, event.brand.id), isSharedWith(event.member.id)))
    .orderBy(asc(tickets.id))
    .for('no key update');
  await db
    .update(tickets)
    .set({ shared_with: sql`array_remove(${tickets.shared_with}, ${event.member.id}::integer)` })
    .where(inArray(tickets.id, theirs));
}
