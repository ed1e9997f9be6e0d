import { hash, verify } from '@node-rs/argon2';
import { eq } from 'drizzle-orm';
import { brokenPasswordRules, PASSWORD_POLICY_MESSAGE } from '#contracts/identity/auth/password-policy.ts';
import { resetAllowances } from '#server/platform/allowances/allowances.ts';
import { randomKey } from '#server/platform/crypto.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { users, type UserRow } from './schema.ts';
import { endSessionsOf } from './sessions.ts';
import { lockUser } from './users.ts';

/** The only way to a stored hash, so the policy holds wherever a password is set. */
export function hashNewPassword(password: string, field: string): Promise<string> {
  const details = brokenPasswordRules(password);
  if (details.length > 0)
    throw new Refusal(400, 'weak_password', PASSWORD_POLICY_MESSAGE, { details, field });
  return hash(password.normalize('NFKC'));
}

let decoy: Promise<string> | undefined;

/** Takes as long without a user as with one, so the time does not tell who has an account. */
export async function isPasswordOf(user: UserRow | undefined, password: string): Promise<boolean> {
  return verify(user?.password_hash ?? (await (decoy ??= hash(randomKey()))), password.normalize('NFKC'));
}

/** The allowance of wrong passwords is kept by UUID, or by name where no avatar is known. */
export const passwordTriesKey = (who: string, asker = ''): string => `password-tries:${who}:${asker}`;

/**
 * Refuses if the password has changed since `user` was read, and holds off a change until the commit. Checking a
 * password is slow, and a session that began just after a reset would outlive it.
 */
export async function holdPassword(tx: Tx, user: UserRow): Promise<void> {
  if ((await lockUser(tx, user.id)).password_hash !== user.password_hash) {
    throw new Refusal(401, 'invalid_credentials', 'The password has just changed. Please log in again.');
  }
}

/** Stores the password, lifts the lock, and ends the user's sessions but the one to keep. */
export async function setPassword(
  tx: Tx,
  user: UserRow,
  passwordHash: string,
  keepSession?: string,
): Promise<void> {
  await tx.db.update(users).set({ password_hash: passwordHash }).where(eq(users.id, user.id));
  await noteWithdrawal(tx, 'password', { uuid: user.avatar_uuid, passwordHash }, { about: user.avatar_uuid });
  await resetAllowances(tx, passwordTriesKey(user.avatar_uuid));
  await endSessionsOf(tx, user.id, keepSession);
}
