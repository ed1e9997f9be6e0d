import { eq } from 'drizzle-orm';
import type { User } from '#contracts/identity/auth/routes.ts';
import type { Avatar } from '#server/grid/avatars/queries.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Subjects, Tx } from '#server/platform/desk/desk.ts';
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
