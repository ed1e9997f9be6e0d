import { and, asc, eq, isNull, lte } from 'drizzle-orm';
import type { z } from 'zod';
import type { memberShifts } from '#contracts/brands/hours/routes.ts';
import type { Schedule } from '#contracts/brands/hours/schedule.ts';
import { users } from '#server/identity/auth/schema.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { announceBrandChange } from '../brand/announce.ts';
import type { ActingMember } from '../brand/change-brand.ts';
import { lockMemberRow, setShiftState } from '../brand/members.ts';
import { managesTickets } from '../brand/policy.ts';
import { brands, members, type MemberRow } from '../brand/schema.ts';
import { isOpen, nextChange } from './open-hours.ts';

/** Makes a locked member away or back by these shifts. Someone who was marked away by hand stays away. */
export async function followShifts(tx: Tx, member: MemberRow, shifts: Schedule | null): Promise<void> {
  const now = tx.clock.now();
  const staysAway = member.away && !member.away_by_shift;
  const away_by_shift = !staysAway && !isOpen(shifts, now);
  await setShiftState(tx, member, {
    shifts,
    away: staysAway || away_by_shift,
    away_by_shift,
    shift_changes_at: shifts && nextChange(shifts, now),
  });
}

export async function sweepShifts(desk: Desk): Promise<void> {
  const now = desk.clock.now();
  const due = await desk.db
    .select({ brandId: members.brand_id, userId: members.user_id })
    .from(members)
    .innerJoin(brands, eq(brands.id, members.brand_id))
    .where(and(lte(members.shift_changes_at, now), isNull(brands.deleted_at)));
  for (const { brandId, userId } of due) {
    await transact(desk, async (tx) => {
      const member = await lockMemberRow(tx, brandId, userId);
      if (!member?.shift_changes_at || member.shift_changes_at > now) return;
      await followShifts(tx, member, member.shifts);
      await announceBrandChange(tx, brandId, 'team');
    });
  }
}

/** Someone who came back by hand outside their shifts is here until the next one ends. */
function awayChangesAt({ away, away_by_shift, shifts, shift_changes_at }: MemberRow): Date | null {
  if (!shifts || !shift_changes_at || (away && !away_by_shift)) return null;
  return !away && isOpen(shifts, shift_changes_at) ? nextChange(shifts, shift_changes_at) : shift_changes_at;
}

export async function shiftsOfTeam(
  { db }: Desk,
  reader: ActingMember,
): Promise<z.output<typeof memberShifts>[]> {
  const team = await db
    .select({ member: members, name: users.avatar_name, uuid: users.avatar_uuid })
    .from(members)
    .innerJoin(users, eq(users.id, members.user_id))
    .where(eq(members.brand_id, reader.brand.id))
    .orderBy(asc(members.joined_at), asc(users.id));
  return team.map(({ member, ...avatar }) => ({
    ...member,
    ...avatar,
    on_shift: !member.away,
    stays_away: member.away && !member.away_by_shift,
    until: awayChangesAt(member),
    can_edit: member.user_id === reader.user.id || managesTickets(reader.role),
  }));
}
