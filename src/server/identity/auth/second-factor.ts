import { and, eq, isNull, type SQL } from 'drizzle-orm';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { loginChallenges, secondFactors, type SecondFactorRow, type UserRow } from './schema.ts';

export type SecondFactorState = Pick<SecondFactorRow, 'seed' | 'last_step' | 'recovery_hashes'>;

const isSecondFactorOf = (userId: number): SQL | undefined =>
  and(eq(secondFactors.user_id, userId), isNull(secondFactors.setup_session));

/** The one that is in force, if there is one. */
export async function secondFactorOf({ db }: Desk, userId: number): Promise<SecondFactorRow | undefined> {
  return (await db.select().from(secondFactors).where(isSecondFactorOf(userId)))[0];
}

export async function lockSecondFactor({ db }: Tx, userId: number): Promise<SecondFactorRow | undefined> {
  return (await db.select().from(secondFactors).where(isSecondFactorOf(userId)).for('update'))[0];
}

/** Puts it in force, or with null removes it. A restore repeats this, so it revives no old phone or used code. */
export async function saveSecondFactor(
  tx: Tx,
  user: UserRow,
  state: SecondFactorState | null,
): Promise<void> {
  const { db, clock } = tx;
  const factor = state && {
    seed: state.seed,
    last_step: state.last_step,
    recovery_hashes: state.recovery_hashes,
  };
  if (factor) {
    await db
      .insert(secondFactors)
      .values({ ...factor, user_id: user.id, created_at: clock.now() })
      .onConflictDoUpdate({ target: secondFactors.user_id, set: { ...factor, setup_session: null } });
  } else {
    await db.delete(secondFactors).where(eq(secondFactors.user_id, user.id));
    await db.delete(loginChallenges).where(eq(loginChallenges.user_id, user.id));
  }
  await noteWithdrawal(
    tx,
    'second-factor',
    { uuid: user.avatar_uuid, name: user.avatar_name, factor },
    { about: user.avatar_uuid },
  );
}

/** Starts the notice of its removal, or with null ends it. */
export async function setRemoval(
  { db }: Tx,
  userId: number,
  removal: { by: number; due: Date } | null,
): Promise<void> {
  await db
    .update(secondFactors)
    .set({ removal_by: removal?.by ?? null, removal_due_at: removal?.due ?? null })
    .where(isSecondFactorOf(userId));
}
