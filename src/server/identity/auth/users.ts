import { asc, desc, eq, or } from 'drizzle-orm';
import type { User } from '#contracts/identity/auth/routes.ts';
import type { Avatar } from '#server/grid/avatars/queries.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Subjects, Tx } from '#server/platform/desk/desk.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { users, type UserRow } from './schema.ts';

export async function findUser({ db }: Desk, avatarUuid: string): Promise<UserRow | undefined> {
  const [user] = await db.select().from(users).where(eq(users.avatar_uuid, avatarUuid));
  return user;
}

export async function userById({ db }: Desk, userId: number): Promise<UserRow> {
  return theRow(await db.select().from(users).where(eq(users.id, userId)));
}

/** Sign-ins and changes to how a user signs in take turns at this lock. */
export async function lockUser({ db }: Tx, userId: number): Promise<UserRow> {
  return theRow(await db.select().from(users).where(eq(users.id, userId)).for('no key update'));
}

/** The user of an avatar that the relay resolved. Inside a transaction, the row stays locked. */
export async function ensureUser({ db, clock }: Desk, { uuid, name }: Avatar): Promise<UserRow> {
  return theRow(
    await db
      .insert(users)
      .values({ avatar_uuid: uuid, avatar_name: name, created_at: clock.now() })
      .onConflictDoUpdate({ target: users.avatar_uuid, set: { avatar_name: name } })
      .returning(),
  );
}

export function userRecord(user: UserRow): User {
  return {
    id: user.id,
    avatarName: user.avatar_name,
    uuid: user.avatar_uuid,
    dateFormat: user.date_format,
    isOperator: user.is_operator,
    isDeputy: user.is_deputy,
  };
}

export async function findOperator({ db }: Desk): Promise<UserRow | undefined> {
  const [operator] = await db.select().from(users).where(eq(users.is_operator, true));
  return operator;
}

export async function renameUser({ db }: Tx, { avatar }: Subjects['avatar']): Promise<void> {
  await db.update(users).set({ avatar_name: avatar.name }).where(eq(users.avatar_uuid, avatar.uuid));
}

export async function savePreferences(
  { db }: Desk,
  userId: number,
  changes: Partial<Pick<UserRow, 'date_format' | 'im_notifications' | 'im_digest_hours'>>,
): Promise<void> {
  await db.update(users).set(changes).where(eq(users.id, userId));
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

export async function isBanned(desk: Desk, avatarUuid: string): Promise<boolean> {
  return !!(await findUser(desk, avatarUuid))?.banned_at;
}

/** It gives no reason, as anyone can ask in any avatar's name. */
export async function requireAvatarNotBanned(desk: Desk, avatarUuid: string): Promise<void> {
  if (await isBanned(desk, avatarUuid)) throw new Refusal(403, 'banned', phrase('refusal.banned'));
}

/** A null reason lifts the ban. */
export async function setBan({ db, clock }: Tx, user: UserRow, ban_reason: string | null): Promise<void> {
  const banned_at = ban_reason === null ? null : (user.banned_at ?? clock.now());
  await db.update(users).set({ banned_at, ban_reason }).where(eq(users.id, user.id));
}

export function requireNotBanned({ banned_at, ban_reason }: UserRow): void {
  if (banned_at) throw new Refusal(403, 'banned', `This avatar is banned from this site: ${ban_reason}`);
}
