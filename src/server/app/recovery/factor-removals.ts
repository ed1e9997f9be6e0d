import { and, asc, eq, isNotNull, type SQL } from 'drizzle-orm';
import { secondFactors, users, type UserRow } from '#server/identity/auth/schema.ts';
import { lockSecondFactor, saveSecondFactor, setRemoval } from '#server/identity/auth/second-factor.ts';
import { endSessionsOf } from '#server/identity/auth/sessions.ts';
import { lockUser, userById } from '#server/identity/auth/users.ts';
import { tellUser } from '#server/identity/notifications/tell-user.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { conflict, invalid, notFound } from '#server/platform/refusal.ts';
import { logAct } from '../operator/log.ts';
import { mayActOn, requireMayActOn } from '../operator/policy.ts';
import { endOfNotice } from './notice.ts';

// The way back for someone who has lost both phone and recovery codes. The notice stops whoever only poses as them.

type Removal = UserRow & { due_at: Date; started_by: number };

export async function listRemovals({ db }: Desk, which?: SQL): Promise<Removal[]> {
  const rows = await db
    .select({ user: users, due_at: secondFactors.removal_due_at, started_by: secondFactors.removal_by })
    .from(secondFactors)
    .innerJoin(users, eq(users.id, secondFactors.user_id))
    .where(and(isNotNull(secondFactors.removal_due_at), which))
    .orderBy(asc(secondFactors.removal_due_at));
  return rows.flatMap(({ user, due_at, started_by }) =>
    due_at && started_by ? [{ ...user, due_at, started_by }] : [],
  );
}

/** Returns the deed, for the log. */
export async function startRemoval(
  tx: Tx,
  starter: UserRow,
  userId: number,
  reason: string,
): Promise<string> {
  const user = await lockUser(tx, userId);
  requireMayActOn(starter, user);
  const factor = await lockSecondFactor(tx, user.id);
  if (!factor) throw invalid(`${user.avatar_name} does not use two-step login.`, 'avatar');
  if (factor.removal_due_at) throw conflict(`${user.avatar_name} has been given notice already.`);
  const due = endOfNotice(tx);
  await setRemoval(tx, user.id, { by: starter.id, due });
  await tellUser(tx, user, { kind: 'account.removal_started', values: { due: due.toISOString(), reason } });
  return `Gave notice of the removal of ${user.avatar_name}'s two-step login: ${reason}`;
}

async function lockRemoval(tx: Tx, userId: number): Promise<Removal | undefined> {
  await lockUser(tx, userId);
  return (await listRemovals(tx, eq(users.id, userId)))[0];
}

async function drop(tx: Tx, user: UserRow): Promise<void> {
  await setRemoval(tx, user.id, null);
  await tellUser(tx, user, { kind: 'account.removal_cancelled', values: {} });
}

/** Returns the deed, for the log. */
export async function cancelRemoval(tx: Tx, user: UserRow | undefined): Promise<string> {
  const removal = user && (await lockRemoval(tx, user.id));
  if (!removal) throw notFound('No removal of that two-step login is under way.');
  await drop(tx, removal);
  return `Cancelled the removal of ${removal.avatar_name}'s two-step login`;
}

/** The lost phone may be signed in, so every session ends too. */
export async function removeSecondFactor(tx: Tx, user: UserRow): Promise<void> {
  await saveSecondFactor(tx, user, null);
  await endSessionsOf(tx, user.id);
  await tellUser(tx, user, { kind: 'account.second_factor_off', values: {} });
}

async function lapse(tx: Tx, removal: Removal, why: string): Promise<void> {
  await drop(tx, removal);
  await logAct(
    tx,
    await userById(tx, removal.started_by),
    `The removal of ${removal.avatar_name}'s two-step login lapsed, as ${why}`,
  );
}

export async function sweepFactorRemovals(desk: Desk): Promise<void> {
  for (const { id } of await listRemovals(desk)) {
    await transact(desk, async (tx) => {
      const removal = await lockRemoval(tx, id);
      if (!removal) return;
      const starter = await userById(tx, removal.started_by);
      if (!mayActOn(starter, removal))
        return lapse(tx, removal, `${starter.avatar_name} may no longer make it`);
      if (removal.due_at > tx.clock.now()) return;
      await removeSecondFactor(tx, removal);
      await logAct(tx, starter, `Removed ${removal.avatar_name}'s two-step login, after its notice`);
    });
  }
}

/** For a restore, as its holder may have cancelled since the backup. */
export async function voidFactorRemovals(tx: Tx): Promise<void> {
  for (const removal of await listRemovals(tx)) await lapse(tx, removal, 'the desk was restored');
}
