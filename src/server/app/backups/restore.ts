import { dirname } from 'node:path';
import { sql } from 'drizzle-orm';
import { askForReplay } from '#server/billing/wallet/terminals.ts';
import { holdRefunds } from '#server/commerce/refunds/learn.ts';
import { voidChallenges } from '#server/identity/auth/sign-in.ts';
import type { Config } from '#server/platform/config.ts';
import { LISTENER_NAME, type Database } from '#server/platform/database/engine.ts';
import {
  applyMigrations,
  knownMigrations,
  lockSchema,
  migrationLevel,
} from '#server/platform/database/migrations.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { reasonOf } from '#server/platform/log.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { openFileStore } from '#server/platform/storage/open.ts';
import { holdRestoredDesk } from '#server/platform/withdrawals/restore-hold.ts';
import { holdPurges } from '../brand-deletion/purge-hold.ts';
import { voidOperatorLinks } from '../operator/setup-link.ts';
import { voidFactorRemovals } from '../recovery/factor-removals.ts';
import { voidLoginLinks } from '../recovery/login-link.ts';
import { voidTransfers } from '../recovery/transfers.ts';
import { repeatWithdrawals, type Repeated } from '../withdrawals/after-restore.ts';
import { listTables, nameOf } from './catalogue.ts';
import type { Manifest, OnProgress, Tally } from './format.ts';
import { loadArchive } from './load-archive.ts';
import { madeByNewerRelease, verifyArchive } from './read-archive.ts';
import { forgetBackupState } from './state.ts';

/** What a desk fills by being started and looked at, before anyone has set it up. */
const FILLED_BY_STARTING = ['settings', 'plans', 'operator_links', 'pairing_codes', 'allowances'];

export interface Archive {
  path: string;
  manifest: Manifest;
}

/** Checks that an archive is sound, and that this release with these settings could open it. */
export async function openArchive(path: string, { mode }: Config, report?: OnProgress): Promise<Archive> {
  const manifest = await verifyArchive(path, report);
  if (manifest.level > knownMigrations().length) throw madeByNewerRelease(path);
  if (manifest.mode !== mode) {
    const mend = manifest.mode === 'live' ? 'Set' : 'Unset';
    throw new StartupError(
      `${path} is the backup of a ${manifest.mode} desk. ${mend} PUBLIC_URL to restore it.`,
    );
  }
  return { path, manifest };
}

async function requireStopped(tx: Database): Promise<void> {
  const { rows } = await tx.execute(sql`select from pg_stat_activity
    where datname = current_database() and application_name = ${LISTENER_NAME}`);
  if (rows.length > 0)
    throw new StartupError('A desk is running on this database. Stop it first. Nothing was changed.');
}

async function makeBlank(tx: Database): Promise<void> {
  const isOurs = (await migrationLevel(tx)) > 0;
  for (const { name } of await listTables(tx)) {
    if (isOurs && FILLED_BY_STARTING.includes(name)) continue;
    if ((await tx.execute(sql`select from ${nameOf(name)} limit 1`)).rows.length === 0) continue;
    throw new StartupError(
      `This desk has data already, in the table ${name}. Restore into a new DATA_DIR or an empty database. Nothing was changed.`,
    );
  }
  if (!isOurs) return;
  await tx.execute(sql`drop schema drizzle, public cascade`);
  await tx.execute(sql`create schema public`);
}

/** Restores an archive into a desk with no data, and upgrades it to this release. It does all of that, or nothing. */
export async function restoreArchive(
  { config, db, deskOn }: { config: Config; db: Database; deskOn: (db: Database) => Promise<Desk> },
  archive: Archive,
  report?: OnProgress,
): Promise<Tally & Repeated> {
  const files = await openFileStore(config);
  const added: string[] = [];
  // The old desk's bucket may still hold its files, which a failed restore must then leave alone.
  const putFile = async (key: string, bytes: Buffer): Promise<void> => {
    const size = await files.sizeOf(key);
    if (size === undefined) added.push(key);
    if (size !== bytes.length) await files.put(key, bytes);
  };
  return db.transaction(async (tx) => {
    try {
      await lockSchema(tx);
      await requireStopped(tx);
      await makeBlank(tx);
      const tally = await loadArchive(tx, { ...archive, putFile, report });
      await applyMigrations(tx, knownMigrations());
      // Nobody else is waiting, so long jobs are done inside this transaction too.
      const longJobs: ((desk: Desk) => Promise<unknown>)[] = [];
      const desk: Tx = {
        ...(await deskOn(tx)),
        inTransaction: true,
        beforeCommit: (work) => void longJobs.push(work),
        afterCommit: (job) => void longJobs.push(job),
      };
      const { created_at, columns } = archive.manifest;
      await askForReplay(desk);
      await holdPurges(desk);
      await holdRefunds(desk);
      await voidOperatorLinks(desk);
      await voidLoginLinks(desk);
      await voidChallenges(desk);
      await voidTransfers(desk);
      await voidFactorRemovals(desk);
      await holdRestoredDesk(desk, created_at);
      await forgetBackupState(tx);
      const repeated = await repeatWithdrawals(desk, {
        folder: dirname(archive.path),
        madeAt: new Date(created_at),
        notesWithdrawals: 'withdrawals' in columns,
      });
      for (const job of longJobs) await job(desk);
      for (const { name } of await listTables(tx)) await tx.execute(sql`analyze ${nameOf(name)}`);
      return { ...tally, ...repeated };
    } catch (error) {
      for (const key of added) await files.remove(key).catch(() => {});
      if (error instanceof StartupError) throw error;
      throw new StartupError(`The restore failed, and nothing was changed: ${reasonOf(error)}.`);
    }
  });
}
