import { eq } from 'drizzle-orm';
import { plural } from '#contracts/platform/text.ts';
import { DAY, MINUTE } from '#contracts/platform/time.ts';
import { giveBack, spend } from '#server/platform/allowances/allowances.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { conflict, Refusal, tooMany } from '#server/platform/refusal.ts';
import { tellUser } from '../notifications/tell-user.ts';
import { isAppCode, recoveryHash, stepOf } from './authenticator.ts';
import { secondFactors, type SecondFactorRow, type UserRow } from './schema.ts';
import { lockSecondFactor, saveSecondFactor } from './second-factor.ts';
import { lockUser } from './users.ts';

const LIMITS = [
  { max: 5, windowMs: 15 * MINUTE },
  { max: 15, windowMs: DAY },
];

export const wrongSecondFactor = (message: string): Refusal =>
  new Refusal(400, 'wrong_code', message, { field: 'code' });

/** Counted before the check, so that guesses sent together cannot all pass as the first. Returns the allowances' keys. */
async function countTry(desk: Desk, user: UserRow, asker: string): Promise<string[]> {
  const keys: string[] = [];
  for (const limit of LIMITS) {
    const key = `second-factor-tries:${user.id}:${asker}:${limit.windowMs}`;
    const { allowed, minutesToReset: minutes } = await spend(desk, { key, ...limit });
    keys.push(key);
    if (allowed) continue;
    await transact(desk, async (tx) => {
      const warning = await spend(tx, { key: `second-factor-warning:${user.id}`, max: 1, windowMs: DAY });
      if (warning.allowed) await tellUser(tx, user, { kind: 'account.codes_guessed', values: {} });
    });
    const wait = minutes > 90 ? plural(Math.ceil(minutes / 60), 'hour') : plural(minutes, 'minute');
    throw tooMany(`Too many wrong codes. Try again in ${wait}, or use a recovery code.`);
  }
  return keys;
}

async function takeAppCode(tx: Tx, factor: SecondFactorRow, code: string): Promise<SecondFactorRow> {
  const last_step = stepOf(tx, factor.seed, code);
  if (last_step === undefined) throw wrongSecondFactor('That is not the code that your app shows now.');
  if (last_step <= factor.last_step)
    throw wrongSecondFactor('That code was used already. Wait for the next one.');
  await tx.db.update(secondFactors).set({ last_step }).where(eq(secondFactors.user_id, factor.user_id));
  return { ...factor, last_step };
}

async function takeRecoveryCode(
  tx: Tx,
  user: UserRow,
  factor: SecondFactorRow,
  code: string,
): Promise<SecondFactorRow> {
  const recovery_hashes = factor.recovery_hashes.filter((hash) => hash !== recoveryHash(tx, code));
  if (recovery_hashes.length === factor.recovery_hashes.length)
    throw wrongSecondFactor('That is neither six digits from your app nor an unused recovery code.');
  const rest = { ...factor, recovery_hashes };
  await saveSecondFactor(tx, user, rest);
  await tellUser(tx, user, { kind: 'account.recovery_code_used', values: { left: recovery_hashes.length } });
  return rest;
}

/**
 * Uses up a code from the app or a recovery code, and does `work` in the same transaction. Call it outside any other,
 * so that a wrong try stays counted. A recovery code is too long to guess, so it works while the app's are locked.
 */
export async function withSecondFactor<T>(
  desk: Desk,
  { user, asker, code }: { user: UserRow; asker: string; code: string },
  work: (tx: Tx, factor: SecondFactorRow) => Promise<T>,
): Promise<T> {
  const counted = isAppCode(code) ? await countTry(desk, user, asker) : [];
  return transact(desk, async (tx) => {
    await lockUser(tx, user.id);
    const held = await lockSecondFactor(tx, user.id);
    if (!held) throw conflict('Two-step login is off for this account.');
    const factor = await (isAppCode(code)
      ? takeAppCode(tx, held, code)
      : takeRecoveryCode(tx, user, held, code));
    for (const key of counted) await giveBack(tx, key);
    return work(tx, factor);
  });
}
