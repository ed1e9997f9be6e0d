import { asc, desc, eq, or } from 'drizzle-orm';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { users, type UserRow } from './schema.ts';

export async function findOperator({ db }: Desk): Promise<UserRow | undefined> {
  const [operator] = await db.select().from(users).where(eq(users.is_operator, true));
  return operator;
}

/** The operator and their deputies. */
export function findOperators({ db }: Desk): Promise<UserRow[]> {
  return db
    .select()
    .from(users)
    .where(or(users.is_operator, users.is_deputy))
    .orderBy(desc(users.is_operator), asc(users.id));
}

export async function operatorIds(desk: Desk): Promise<number[]> {
  return (await findOperators(desk)).map(({ id }) => id);
}

export const runsDesk = ({ is_operator, is_deputy }: UserRow): boolean => is_operator || is_deputy;

export async function setDeputy({ db }: Tx, userId: number, is_deputy: boolean): Promise<void> {
  await db.update(users).set({ is_deputy }).where(eq(users.id, userId));
}

/** A desk has one operator, so any other stops being it, and their deputies go with them. */
export async function makeOperator(tx: Tx, userId: number): Promise<void> {
  const { db } = tx;
  if ((await findOperator(tx))?.id !== userId)
    await db
      .update(users)
      .set({ is_operator: false, is_deputy: false })
      .where(or(users.is_operator, users.is_deputy));
  await db
    .update(users)
    .set({ is_operator: true, banned_at: null, ban_reason: null })
    .where(eq(users.id, userId));
}
