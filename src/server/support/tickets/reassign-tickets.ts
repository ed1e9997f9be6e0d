import { and, eq, inArray } from 'drizzle-orm';
import { plural } from '#contracts/platform/text.ts';
import { ACTIVE_STATUSES } from '#contracts/support/tickets/status.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import { members, type BrandRow } from '#server/brands/brand/schema.ts';
import { users, type UserRow } from '#server/identity/auth/schema.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { invalid } from '#server/platform/http/errors.ts';
import { autoAssignee, requireAssignee } from '../assignment/assignees.ts';
import { ticketActivity, tickets } from './schema.ts';

/** Keeps one statement within PostgreSQL's limit on parameters. */
const ENTRIES_PER_INSERT = 1000;

/**
 * Hands on the active tickets of a member who is leaving: to the chosen member, else the auto-assign target,
 * else the owner. Call it in the transaction that removes them. Returns how many there were.
 */
export async function reassignTicketsOf(
  tx: Tx,
  brand: BrandRow,
  leavingUserId: number,
  toUserId: number | undefined,
  actor: UserRow,
): Promise<number> {
  if (toUserId === leavingUserId) throw invalid('Please select a team member to reassign tickets to.');
  // Waits for any ticket that is being assigned to them just now, and holds off later ones.
  const membership = and(eq(members.brand_id, brand.id), eq(members.user_id, leavingUserId));
  await tx.db.select().from(members).where(membership).for('update');

  const heir = toUserId
    ? await requireAssignee(tx, brand, toUserId)
    : await autoAssignee(tx, brand, leavingUserId);
  const theirs = and(eq(tickets.brand_id, brand.id), eq(tickets.assigned_to, leavingUserId));
  const moved = await tx.db
    .update(tickets)
    .set({ assigned_to: heir?.id ?? null, updated_at: tx.clock.now() })
    .where(and(theirs, inArray(tickets.status, ACTIVE_STATUSES)))
    .returning({ ticket_id: tickets.id });
  const [leaver] = await tx.db.select().from(users).where(eq(users.id, leavingUserId));
  if (!leaver || moved.length === 0) return 0;

  const entry = {
    kind: 'assignment' as const,
    user_id: actor.id,
    actor_name: actor.avatar_name,
    from: leaver.avatar_name,
    to: heir?.avatar_name,
    created_at: tx.clock.now(),
  };
  for (let at = 0; at < moved.length; at += ENTRIES_PER_INSERT) {
    const batch = moved.slice(at, at + ENTRIES_PER_INSERT);
    await tx.db.insert(ticketActivity).values(batch.map((ticket) => ({ ...ticket, ...entry })));
  }
  await notify(tx, heir && heir.id !== actor.id ? [heir.id] : [], {
    message: `You took over ${plural(moved.length, 'ticket')} from ${leaver.avatar_name}`,
    link: `/dashboard/brands/${brand.id}/tickets?assigned_to=me`,
    brand_id: brand.id,
  });
  await announceBrandChange(tx, brand.id);
  return moved.length;
}
