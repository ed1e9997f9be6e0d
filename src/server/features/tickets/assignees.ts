import { and, eq, type SQL } from 'drizzle-orm';
import type { Tx } from '#server/platform/desk.ts';
import { invalid } from '#server/platform/http/errors.ts';
import { users, type UserRow } from '../auth/schema.ts';
import { members, type BrandRow } from '../brands/schema.ts';

/** The lock makes a removal of this member wait, so that it finds the ticket and hands it on. */
async function holdMember({ db }: Tx, brand: BrandRow, which: SQL): Promise<UserRow | undefined> {
  const [found] = await db
    .select({ user: users })
    .from(members)
    .innerJoin(users, eq(users.id, members.user_id))
    .where(and(eq(members.brand_id, brand.id), which))
    .for('key share', { of: members });
  return found?.user;
}

export function findAssignee(tx: Tx, brand: BrandRow, userId: number): Promise<UserRow | undefined> {
  return holdMember(tx, brand, eq(members.user_id, userId));
}

export async function requireAssignee(tx: Tx, brand: BrandRow, userId: number): Promise<UserRow> {
  const assignee = await findAssignee(tx, brand, userId);
  if (!assignee) throw invalid('Tickets can only be assigned to a member of this team.', 'assigned_to');
  return assignee;
}

/** Who gets a ticket that nobody was chosen for: the brand's auto-assign target, or else its owner. */
export async function autoAssignee(tx: Tx, brand: BrandRow, except?: number): Promise<UserRow | null> {
  const { auto_assign_to: target } = brand;
  const chosen = target === null || target === except ? undefined : await findAssignee(tx, brand, target);
  return chosen ?? (await holdMember(tx, brand, eq(members.role, 'owner'))) ?? null;
}
