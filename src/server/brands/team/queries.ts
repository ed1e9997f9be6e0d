import { and, eq, type SQL } from 'drizzle-orm';
import type { Role } from '#contracts/platform/roles.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { notFound } from '#server/platform/http/errors.ts';
import { teamOf, type TeamMember } from '../brand/queries.ts';
import { members } from '../brand/schema.ts';

export function theMember(brandId: number, userId: number): SQL | undefined {
  return and(eq(members.brand_id, brandId), eq(members.user_id, userId));
}

export async function requireMember(desk: Desk, brandId: number, userId: number): Promise<TeamMember> {
  const member = (await teamOf(desk, brandId)).find(({ user }) => user.id === userId);
  if (!member) throw notFound('Team member not found');
  return member;
}

export async function setRole({ db }: Tx, brandId: number, userId: number, role: Role): Promise<void> {
  await db.update(members).set({ role }).where(theMember(brandId, userId));
}
