import { and, eq, gt, isNotNull, type SQL } from 'drizzle-orm';
import { HOUR, later } from '#contracts/platform/time.ts';
import { randomKey } from '#server/platform/crypto.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/refusal.ts';
import { secondFactors, type SecondFactorRow } from './schema.ts';
import { endSessionsOf, type Session } from './sessions.ts';
import { forgetBrowsers } from './browsers.ts';
import { isAppCode, newRecoveryCodes, stepOf } from './authenticator.ts';
import { wrongSecondFactor } from './prove-second-factor.ts';
import { saveSecondFactor, secondFactorOf } from './second-factor.ts';
import { lockUser } from './users.ts';
import { tellUser } from '../notifications/tell-user.ts';

const isSetupOf = (userId: number): SQL | undefined =>
  and(eq(secondFactors.user_id, userId), isNotNull(secondFactors.setup_session));

/** Only the session that gave the password sees the key, and only for an hour. */
export async function setupOf(
  { db, clock }: Desk,
  { user, sessionId }: Session,
): Promise<SecondFactorRow | undefined> {
  const isCurrent = and(
    eq(secondFactors.setup_session, sessionId),
    gt(secondFactors.created_at, later(clock.now(), -HOUR)),
  );
  return (
    await db
      .select()
      .from(secondFactors)
      .where(and(isSetupOf(user.id), isCurrent))
  )[0];
}

export async function cancelSetup({ db }: Desk, userId: number): Promise<void> {
  await db.delete(secondFactors).where(isSetupOf(userId));
}

export function startSetup(desk: Desk, { user, sessionId }: Session): Promise<void> {
  return transact(desk, async (tx) => {
    await lockUser(tx, user.id);
    if (await secondFactorOf(tx, user.id)) throw conflict('Two-step login is on already.');
    await cancelSetup(tx, user.id);
    await tx.db
      .insert(secondFactors)
      .values({ user_id: user.id, seed: randomKey(), setup_session: sessionId, created_at: tx.clock.now() });
  });
}

/** Puts it in force once the app has shown that it has the key. Returns the recovery codes. */
export async function confirmSetup(tx: Tx, session: Session, code: string): Promise<string[]> {
  const user = await lockUser(tx, session.user.id);
  const setup = await setupOf(tx, session);
  if (!setup)
    throw conflict('This set-up has ended. Reload the page, and start again if two-step login is still off.');
  const last_step = isAppCode(code) ? stepOf(tx, setup.seed, code) : undefined;
  if (last_step === undefined)
    throw wrongSecondFactor("That is not the code that your app should show now. Check your phone's clock.");
  const { codes, recovery_hashes } = newRecoveryCodes(tx);
  await saveSecondFactor(tx, user, { seed: setup.seed, last_step, recovery_hashes });
  await endSessionsOf(tx, user.id, session.sessionId);
  // Each has an allowance of guesses, and whoever knew the password could have made any number of them.
  await forgetBrowsers(tx, user.avatar_uuid);
  await tellUser(tx, user, { kind: 'account.second_factor_on', values: {} });
  return codes;
}
