import { asc, eq } from 'drizzle-orm';
import type { Desk } from '#server/platform/desk.ts';
import { users, type UserRow } from '../auth/schema.ts';
import { brands, members } from '../brands/schema.ts';
import { canSee } from './policy.ts';
import type { TicketRow } from './schema.ts';

/** The members who may see a ticket, or who could in the state it had `before`. */
export async function readersOf(
  { db }: Desk,
  ticket: TicketRow,
  before: TicketRow = ticket,
): Promise<{ user: UserRow; away: boolean }[]> {
  const team = await db
    .select({
      user: users,
      role: members.role,
      away: members.away,
      brand: { assignment_mode: brands.assignment_mode },
    })
    .from(members)
    .innerJoin(users, eq(users.id, members.user_id))
    .innerJoin(brands, eq(brands.id, members.brand_id))
    .where(eq(members.brand_id, ticket.brand_id))
    .orderBy(asc(members.joined_at), asc(users.id));
  return team.filter((member) => canSee(member, ticket) || canSee(member, before));
}
