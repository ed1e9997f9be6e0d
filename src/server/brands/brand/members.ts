import { and, eq, ne, or, sql, type SQL } from 'drizzle-orm';
import type { Role } from '#contracts/platform/roles.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { notFound } from '#server/platform/refusal.ts';
import { announceTo } from './announce.ts';
import { teamOf, type TeamMember } from './queries.ts';
import { members, type MemberRow } from './schema.ts';

export function theMember(brandId: number, userId: number): SQL | undefined {
  return and(eq(members.brand_id, brandId), eq(members.user_id, userId));
}

export async function requireMember(desk: Desk, brandId: number, userId: number): Promise<TeamMember> {
  const member = (await teamOf(desk, brandId)).find(({ user }) => user.id === userId);
  if (!member) throw notFound('Team member not found');
  return member;
}

export async function setRole(tx: Tx, brandId: number, userId: number, role: Role): Promise<void> {
  await tx.db.update(members).set({ role }).where(theMember(brandId, userId));
  announceTo(tx, [userId], brandId, 'access');
}

export async function addMember(tx: Tx, brand_id: number, user_id: number, role: Role): Promise<void> {
  await tx.db.insert(members).values({ brand_id, user_id, role, joined_at: tx.clock.now() });
  announceTo(tx, [user_id], brand_id, 'access');
}

/** It waits for any ticket that is being assigned to the member just now, and holds off later ones. */
export async function deleteMember(tx: Tx, brandId: number, userId: number): Promise<void> {
  await tx.db.delete(members).where(theMember(brandId, userId));
  announceTo(tx, [userId], brandId, 'access');
}

/** Call it once the user has left every other brand. A deleted one keeps its owner, for the day it is restored. */
export async function leaveDeletedBrands({ db }: Tx, userId: number): Promise<void> {
  await db.delete(members).where(and(eq(members.user_id, userId), ne(members.role, 'owner')));
}

/** Returns whether that was a change. */
export async function setAway({ db }: Tx, brandId: number, userId: number, away: boolean): Promise<boolean> {
  const changed = await db
    .update(members)
    .set({ away, away_by_shift: false })
    .where(and(theMember(brandId, userId), or(ne(members.away, away), members.away_by_shift)))
    .returning();
  return changed.length > 0;
}

export async function lockMemberRow(
  { db }: Tx,
  brandId: number,
  userId: number,
): Promise<MemberRow | undefined> {
  return (await db.select().from(members).where(theMember(brandId, userId)).for('no key update'))[0];
}

export async function setShiftState(
  { db }: Tx,
  { brand_id, user_id }: MemberRow,
  state: Pick<MemberRow, 'shifts' | 'away' | 'away_by_shift' | 'shift_changes_at'>,
): Promise<void> {
  await db.update(members).set(state).where(theMember(brand_id, user_id));
}

/** Sends a member to the back of the round-robin line. */
export async function recordTurn({ db }: Tx, brandId: number, userId: number): Promise<void> {
  const last_turn = sql`(select max(${members.last_turn}) + 1 from ${members} where ${eq(members.brand_id, brandId)})`;
  await db.update(members).set({ last_turn }).where(theMember(brandId, userId));
}
