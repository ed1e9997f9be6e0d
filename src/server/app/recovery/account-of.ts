import { requireAvatar } from '#server/grid/avatars/look-up.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { findUser } from '#server/identity/auth/users.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { invalid } from '#server/platform/refusal.ts';

export const canLogIn = (user: UserRow): boolean => user.password_hash !== null && user.banned_at === null;

/** Asking for an account keeps a mistyped name from giving something to a stranger. */
export async function requireAccount(desk: Desk, nameOrUuid: string): Promise<UserRow> {
  const { uuid, name } = await requireAvatar(desk, nameOrUuid, 'avatar');
  const user = await findUser(desk, uuid);
  if (user && canLogIn(user)) return user;
  throw invalid(
    user?.banned_at
      ? `${name} is banned.`
      : `${name} has no account here. They must log in and set a password first.`,
    'avatar',
  );
}
