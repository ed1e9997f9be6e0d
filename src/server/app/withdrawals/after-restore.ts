import { and, eq, isNull } from 'drizzle-orm';
import { later } from '#contracts/platform/time.ts';
import { brands, members } from '#server/brands/brand/schema.ts';
import { queueIm } from '#server/grid/outbox/outbox.ts';
import { operatorIds } from '#server/identity/auth/operators.ts';
import { users } from '#server/identity/auth/schema.ts';
import { wordNews, type News } from '#server/identity/notifications/catalogue.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { adoptWithdrawals, type Withdrawals } from '#server/platform/withdrawals/note.ts';
import { withdrawals } from '#server/platform/withdrawals/schema.ts';
import { endEverySession, REPEAT } from './kinds.ts';
import { skipLostIds, skipSentJobs } from './progress.ts';
import { findRecord, recordName, REWRITTEN_EVERY } from './record-file.ts';

export interface Backup {
  /** Where the archive is. */
  folder: string;
  madeAt: Date;
  /** False for one of 0.1.0, as nobody noted what was withdrawn between it and the upgrade. */
  notesWithdrawals: boolean;
}

export interface Repeated {
  withdrawals: number;
  /** The operator's corrections since the backup, in words. */
  lostCorrections: string[];
  /** Null if some may be missing, so that everyone was signed out and each owner told. */
  completeUntil: Date | null;
}

async function tellOwners(tx: Tx, madeAt: Date): Promise<void> {
  const owners = await tx.db
    .selectDistinct({ id: users.id, uuid: users.avatar_uuid })
    .from(members)
    .innerJoin(users, eq(users.id, members.user_id))
    .innerJoin(brands, eq(brands.id, members.brand_id))
    .where(and(eq(members.role, 'owner'), isNull(brands.deleted_at), isNull(brands.purged_at)));
  const news = { kind: 'desk.restored', values: { backupTime: madeAt.toISOString() } } as const;
  for (const { id, uuid } of owners) {
    await notify(tx, [id], { ...news, severity: 'critical' });
    await queueIm(tx, { to: uuid, text: wordNews(news), link: `${tx.config.publicUrl}/dashboard` });
  }
}

async function tellOperators(tx: Tx, news: News): Promise<string> {
  await notify(tx, await operatorIds(tx), { ...news, link: '/operator', severity: 'critical' });
  return wordNews(news);
}

/** Takes away again what was taken away after the backup, as far as the desk's record of that is at hand. */
export async function repeatWithdrawals(
  tx: Tx,
  { folder, madeAt, notesWithdrawals }: Backup,
): Promise<Repeated> {
  const record = await findRecord(tx, folder);
  // An older record may be a copy, made while the desk ran on.
  const isCurrent = record !== undefined && later(record.as_of, 2 * REWRITTEN_EVERY) >= tx.clock.now();
  await skipLostIds(tx, record?.progress, isCurrent);
  if (record?.progress && record.as_of >= madeAt) await skipSentJobs(tx, record.progress, record.as_of);
  const known = new Set((await tx.db.select({ id: withdrawals.id }).from(withdrawals)).map(({ id }) => id));
  const since = record && record.as_of >= madeAt ? record.entries.filter(({ id }) => !known.has(id)) : [];
  const missed = since.filter(({ kind }) => kind !== 'correction');
  for (const { kind, values } of missed) {
    const repeat = REPEAT[kind as keyof typeof REPEAT] as
      ((tx: Tx, values: unknown) => Promise<unknown>) | undefined;
    if (!repeat)
      throw new StartupError(`${recordName(tx)} was written by a newer Rezdesk. Restore with that release.`);
    // Such as an account that, in the backup, still owns a brand.
    await repeat(tx, values).catch((error: unknown) =>
      error instanceof Refusal ? undefined : Promise.reject(error),
    );
  }
  await adoptWithdrawals(tx, missed);
  const repeated = { withdrawals: missed.length, lostCorrections: [] as string[] };
  for (const entry of since.filter(({ kind }) => kind === 'correction')) {
    const values = entry.values as Withdrawals['correction'];
    repeated.lostCorrections.push(await tellOperators(tx, { kind: 'operator.correction_lost', values }));
  }
  if (isCurrent && notesWithdrawals) return { ...repeated, completeUntil: record.as_of };
  await endEverySession(tx);
  await tellOwners(tx, madeAt);
  const knownUntil = notesWithdrawals && record && record.as_of > madeAt ? record.as_of : madeAt;
  if (tx.config.billing)
    await tellOperators(tx, {
      kind: 'operator.corrections_unknown',
      values: { since: knownUntil.toISOString() },
    });
  return { ...repeated, completeUntil: null };
}
