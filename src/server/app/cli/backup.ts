import { constants, existsSync } from 'node:fs';
import { access, copyFile, open, rename, rm } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { plural } from '#contracts/platform/text.ts';
import { systemClock } from '#server/platform/clock.ts';
import type { Config } from '#server/platform/config.ts';
import { reasonOf } from '#server/platform/log.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { syncFolder } from '#server/platform/storage/disk.ts';
import { openFileStore } from '#server/platform/storage/open.ts';
import { spoolArchive } from '../backups/kept-backups.ts';
import type { Written } from '../backups/write-archive.ts';
import { withExistingDatabase } from './open-desk.ts';
import { describeTally, printProgress } from './progress.ts';
import { askDesk } from './running-desk.ts';

/** Across disks too, where the copy gets its name only once it is whole. */
async function move(from: string, to: string): Promise<void> {
  const draft = `${to}.partial`;
  try {
    await rename(from, draft).catch(async () => {
      await copyFile(from, draft);
      const copy = await open(draft, 'r+');
      await copy.sync().finally(() => copy.close());
    });
    await rename(draft, to);
    await syncFolder(dirname(to));
  } finally {
    await Promise.all([from, draft].map((path) => rm(path, { force: true })));
  }
}

async function writeBackup(config: Config, path: string): Promise<Written> {
  await access(dirname(path), constants.W_OK);
  const report = printProgress();
  const spooled =
    (await askDesk(config, 'backup', report)) ??
    (await withExistingDatabase(config, async ({ db }) =>
      spoolArchive({ config, db, clock: systemClock, files: await openFileStore(config) }, report),
    ));
  await move(spooled.path, path);
  return spooled;
}

export async function backup(config: Config, file: string): Promise<string> {
  const path = resolve(file);
  // Or else typing backup for restore would destroy the one good copy.
  if (existsSync(path)) throw new StartupError(`${path} exists already. Give the backup another name.`);
  const written = await writeBackup(config, path).catch((error: unknown) => {
    throw error instanceof StartupError ? error : new StartupError(`The backup failed: ${reasonOf(error)}.`);
  });
  const missing = `\nIt lacks ${plural(written.missingFiles, 'file')} that the desk's storage has lost.`;
  return `Saved ${path}: ${describeTally(written)}. Reading the database took ${written.snapshotMs} ms.${written.missingFiles > 0 ? missing : ''}`;
}
