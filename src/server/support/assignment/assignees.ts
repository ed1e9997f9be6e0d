import { and, asc, eq, sql, type SQL } from 'drizzle-orm';
import { recordTurn } from '#server/brands/brand/members.ts';
import { members, type BrandRow } from '#server/brands/brand/schema.ts';
import { users, type UserRow } from '#server/identity/auth/schema.ts';
import { prepared, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { invalid } from '#server/platform/refusal.ts';

/** The lock makes a removal of this member wait, so that it finds the ticket and hands it on. */
async function lockMember({ db }: Tx, brand: BrandRow, which: SQL): Promise<UserRow | undefined> {
  const [found] = await db
    .select({ user: users })
    .from(members)
    .innerJoin(users, eq(users.id, members.user_id))
    .where(and(eq(members.brand_id, brand.id), which))
    .for('key share', { of: members });
  return found?.user;
}

export function findAssignee(tx: Tx, brand: BrandRow, userId: number): Promise<UserRow | undefined> {
  return lockMember(tx, brand, eq(members.user_id, userId));
}

export async function requireAssignee(tx: Tx, brand: BrandRow, userId: number): Promise<UserRow> {
  const assignee = await findAssignee(tx, brand, userId);
  if (!assignee) throw invalid('Tickets can only be assigned to a member of this team.', 'assigned_to');
  return assignee;
}

/** The brand's auto-assign target, or else its owner. */
export async function autoAssignee(tx: Tx, brand: BrandRow): Promise<UserRow | null> {
  const { auto_assign_to: target } = brand;
  const chosen = target === null ? undefined : await findAssignee(tx, brand, target);
  return chosen ?? (await lockMember(tx, brand, eq(members.role, 'owner'))) ?? null;
}

/** The member who is not away and has gone longest without a turn. */
async function takeTurn(tx: Tx, brand: BrandRow): Promise<UserRow | undefined> {
  const { db } = tx;
  // A row lock would not do: whoever waited for it would get the same member, without sorting again.
  await db.execute(sql`select pg_advisory_xact_lock(hashtext('round-robin'), ${brand.id})`);
  const ofBrand = eq(members.brand_id, brand.id);
  const [next] = await db
    .select({ user: users })
    .from(members)
    .innerJoin(users, eq(users.id, members.user_id))
    .where(and(ofBrand, eq(members.away, false)))
    .orderBy(asc(members.last_turn), asc(members.user_id))
    .limit(1)
    .for('key share', { of: members });
  if (!next) return undefined;
  await recordTurn(tx, brand.id, next.user.id);
  return next.user;
}

/** Who gets a ticket that nobody was chosen for, by the brand's way of assigning. */
export async function nextAssignee(tx: Tx, brand: BrandRow): Promise<UserRow | null> {
  if (brand.assignment_mode === 'shared') return null;
  const inTurn = brand.assignment_mode === 'round_robin' ? await takeTurn(tx, brand) : undefined;
  return inTurn ?? autoAssignee(tx, brand);
}

const selectAway = prepared(($: Placeholders<{ brandId: number; userId: number }>, db) =>
  db
    .select({ away: members.away })
    .from(members)
    .where(and(eq(members.brand_id, $.brandId), eq(members.user_id, $.userId))),
);

/** Who gets a ticket that the customer writes to while its assignee is away: nobody, or the next in turn. Undefined leaves it. */
export async function standInFor(
  tx: Tx,
  brand: BrandRow,
  userId: number | null,
): Promise<UserRow | null | undefined> {
  if (!brand.requeue_when_away || userId === null) return undefined;
  const [member] = await selectAway(tx, { brandId: brand.id, userId });
  if (!member?.away) return undefined;
  return brand.assignment_mode === 'round_robin' ? ((await takeTurn(tx, brand)) ?? null) : null;
}
