import { plural } from '#contracts/platform/text.ts';
import { MINUTE } from '#contracts/platform/time.ts';
import { giveBack, spend } from '#server/platform/allowances/allowances.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { invalid, tooMany } from '#server/platform/refusal.ts';
import { codeForUser, redeemCode, sendCode } from '../auth/codes.ts';
import { hashNewPassword, isPasswordOf, passwordTriesKey, setPassword } from '../auth/passwords.ts';
import type { Session } from '../auth/sessions.ts';

const TRIES = { max: 5, windowMs: 15 * MINUTE };
const RESET = 'reset-password';

/** Whoever sits at a signed-in browser must not get to guess the password freely. */
export async function requireOwnPassword(
  desk: Desk,
  { user, sessionId }: Session,
  currentPassword: string,
): Promise<void> {
  const key = passwordTriesKey(user.avatar_uuid, sessionId);
  const tries = await spend(desk, { key, ...TRIES });
  if (!tries.allowed) {
    const wait = plural(tries.minutesToReset, 'minute');
    throw tooMany(`Too many wrong passwords. Try again in ${wait}, or reset it with an in-world code.`);
  }
  if (!(await isPasswordOf(user, currentPassword)))
    throw invalid('Current password is incorrect', 'currentPassword');
  await giveBack(desk, key);
}

export async function changePassword(
  desk: Desk,
  { user, sessionId }: Session,
  { currentPassword, newPassword }: { currentPassword: string; newPassword: string },
): Promise<void> {
  await requireOwnPassword(desk, { user, sessionId }, currentPassword);
  if (newPassword.normalize('NFKC') === currentPassword.normalize('NFKC')) {
    throw invalid('New password must be different from current password', 'newPassword');
  }
  const passwordHash = await hashNewPassword(newPassword, 'newPassword');
  await transact(desk, (tx) => setPassword(tx, user, passwordHash, sessionId));
}

export function requestPasswordReset(desk: Desk, { user }: Session): Promise<void> {
  return sendCode(desk, codeForUser(user, RESET), 'reset your password');
}

export async function confirmPasswordReset(
  desk: Desk,
  { user, sessionId }: Session,
  { code, newPassword }: { code: string; newPassword: string },
): Promise<void> {
  // The password is judged first, so that a weak one does not cost the code.
  const passwordHash = await hashNewPassword(newPassword, 'newPassword');
  await redeemCode(desk, codeForUser(user, RESET), code);
  await transact(desk, (tx) => setPassword(tx, user, passwordHash, sessionId));
}
