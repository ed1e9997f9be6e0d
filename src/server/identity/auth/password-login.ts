import type { FastifyRequest } from 'fastify';
import { toUsername } from '#contracts/grid/avatars/names.ts';
import { MINUTE } from '#contracts/platform/time.ts';
import { knownAvatar } from '#server/grid/avatars/queries.ts';
import { resetAllowances, spend } from '#server/platform/allowances/allowances.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { askerOf } from './browsers.ts';
import { isPasswordOf, passwordTriesKey } from './passwords.ts';
import type { UserRow } from './schema.ts';
import { findUser } from './users.ts';

const TRIES = 5;
const LOCKOUT = 15 * MINUTE;

const locked = (lockoutMinutes: number): Refusal =>
  new Refusal(
    429,
    'password_locked',
    `Password login is locked for ${lockoutMinutes} minutes due to too many failed attempts.`,
    { passwordLocked: true, lockoutMinutes, remainingAttempts: 0 },
  );

/** The user with this name and password. An unknown name fails, and locks, like a wrong password. */
export async function checkLogin(
  desk: Desk,
  request: FastifyRequest,
  { avatarName, password }: { avatarName: string; password: string },
): Promise<UserRow> {
  const avatar = await knownAvatar(desk, avatarName);
  const user = avatar && (await findUser(desk, avatar.uuid));
  const asker = await askerOf(desk, request, avatar?.uuid);
  const key = passwordTriesKey(avatar?.uuid ?? toUsername(avatarName) ?? '', asker);

  // Counted before the check, so that guesses sent together cannot all pass as the first.
  const tries = await spend(desk, { key, max: TRIES, windowMs: LOCKOUT });
  if (!tries.allowed) throw locked(tries.minutesToReset);
  if ((await isPasswordOf(user, password)) && user) {
    await resetAllowances(desk, key);
    return user;
  }
  if (tries.remaining === 0) throw locked(tries.minutesToReset);
  throw new Refusal(401, 'invalid_credentials', 'Invalid credentials. Please try again.', {
    remainingAttempts: tries.remaining,
  });
}
