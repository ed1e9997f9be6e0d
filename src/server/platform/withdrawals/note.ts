import { randomUUID } from 'node:crypto';
import { and, eq, lte, sql, type Column, type SQL } from 'drizzle-orm';
import { sha256 } from '../crypto.ts';
import type { Desk, Tx } from '../desk/desk.ts';
import { withdrawals, type WithdrawalRow } from './schema.ts';

/** The values of each kind. `app/withdrawals/kinds.ts` declares them, beside what a restore does with each. */
export interface Withdrawals {}

/** A restore gives numbers out again, so a number names a record only together with its date. */
export interface RecordKey {
  id: number;
  created_at: string;
}

export const keyOf = ({ id, created_at }: { id: number; created_at: Date }): RecordKey => ({
  id,
  created_at: created_at.toISOString(),
});

export const hasKey = (
  table: { id: Column; created_at: Column },
  { id, created_at }: RecordKey,
): SQL | undefined => and(eq(table.id, id), eq(table.created_at, new Date(created_at)));

const subjectOf = (kind: string, about: unknown): string => sha256(JSON.stringify([kind, about]));

/** Call it along with the change. Entries of one kind with the same `about` replace each other. */
export async function noteWithdrawal<Kind extends keyof Withdrawals>(
  { db, events }: Desk,
  kind: Kind,
  values: Withdrawals[Kind],
  { about = values, expires_at }: { about?: unknown; expires_at?: Date } = {},
): Promise<void> {
  const entry = { id: randomUUID(), kind, values, expires_at };
  await db
    .insert(withdrawals)
    .values({ ...entry, subject: subjectOf(kind, about) })
    .onConflictDoUpdate({ target: withdrawals.subject, set: { ...entry, serial: sql`default` } });
  events.emit({ type: 'withdrawn' });
}

/** For an entry that holds what must itself go, and that another entry has made needless. */
export async function forgetWithdrawal({ db }: Tx, kind: keyof Withdrawals, about: unknown): Promise<void> {
  await db.delete(withdrawals).where(eq(withdrawals.subject, subjectOf(kind, about)));
}

/** Notes those of some ended sessions that had time left. */
export async function noteEndedSessions(
  desk: Desk,
  kind: 'sessions' | 'customer-sessions',
  ended: { id: string; expires_at: Date }[],
): Promise<void> {
  const live = ended.filter(({ expires_at }) => expires_at > desk.clock.now());
  if (live.length === 0) return;
  const expires_at = new Date(live.reduce((last, each) => Math.max(last, each.expires_at.getTime()), 0));
  await noteWithdrawal(desk, kind, { ids: live.map(({ id }) => id) }, { expires_at });
}

/** Takes over entries that were noted after this database's backup. */
export async function adoptWithdrawals({ db }: Tx, entries: Omit<WithdrawalRow, 'serial'>[]): Promise<void> {
  for (const entry of entries)
    await db
      .insert(withdrawals)
      .values(entry)
      .onConflictDoUpdate({ target: withdrawals.subject, set: { ...entry, serial: sql`default` } });
}

export async function sweepWithdrawals({ db, clock }: Desk): Promise<void> {
  await db.delete(withdrawals).where(lte(withdrawals.expires_at, clock.now()));
}
