import { asc, eq } from 'drizzle-orm';
import { brands, members } from '#server/brands/brand/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { prepared, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { canSee, type Reader } from './policy.ts';
import type { TicketRow } from './schema.ts';

const selectTeam = prepared(($: Placeholders<{ brandId: number }>, db) =>
  db
    .select({
      user: users,
      role: members.role,
      away: members.away,
      brand: {
        assignment_mode: brands.assignment_mode,
        representatives_read_all: brands.representatives_read_all,
        mentions_give_access: brands.mentions_give_access,
      },
    })
    .from(members)
    .innerJoin(users, eq(users.id, members.user_id))
    .innerJoin(brands, eq(brands.id, members.brand_id))
    .where(eq(members.brand_id, $.brandId))
    .orderBy(asc(members.joined_at), asc(users.id)),
);

/** A reply asks twice about one row: for its IM, and for the open pages. A row lives no longer than its request. */
const teams = new WeakMap<TicketRow, ReturnType<typeof selectTeam>>();

/** The members who may see a ticket, or who could in the state it had `before`. */
export async function readersOf(
  desk: Desk,
  ticket: TicketRow,
  before: TicketRow = ticket,
): Promise<(Reader & { away: boolean })[]> {
  const team = teams.get(ticket) ?? selectTeam(desk, { brandId: ticket.brand_id });
  teams.set(ticket, team);
  return (await team).filter((member) => canSee(member, ticket) || canSee(member, before));
}
