import { mkdir, readdir, rm, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { BACKUP_KINDS, type BackupKind } from '#contracts/app/backups/routes.ts';
import { HOUR } from '#contracts/platform/time.ts';
import type { Config } from '#server/platform/config.ts';
import { randomKey } from '#server/platform/crypto.ts';
import { openBackupStore } from '#server/platform/storage/open.ts';
import { heldSinceRestore } from '#server/platform/withdrawals/restore-hold.ts';
import type { OnProgress } from './format.ts';
import { writeArchive, type Source, type Written } from './write-archive.ts';

export interface KeptBackup {
  name: string;
  kind: BackupKind;
  created_at: Date;
  bytes: number;
}

const SPOOL = '.spool-';
const NAME = /^rezdesk-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-([a-z-]+?)(?:-lacks-(\d+))?\.tar$/;
const MB = 1024 * 1024;
/** For the desk's growth since its last backup, and for the database's own writes meanwhile. */
const SPARE_BYTES = 256 * MB;

/** The name says how many files a backup lacks, so that retention knows it whatever becomes of the database. */
const nameFor = (kind: BackupKind, time: Date, missingFiles: number): string =>
  `rezdesk-${time.toISOString().slice(0, 19).replaceAll(':', '')}Z-${kind}${missingFiles > 0 ? `-lacks-${missingFiles}` : ''}.tar`;

export const missingFrom = (name: string): number => Number(NAME.exec(name)?.[5] ?? 0);

/** Where the desk keeps its own backups, in words for its operator. */
export function backupPlaceOf({ backups: { bucket, folder } }: Config): string {
  return bucket ? `s3://${bucket.name}/${bucket.prefix}backups/` : folder;
}

/** Newest first. Files with other names are not ours, and are left alone. */
export async function listBackups(config: Config): Promise<KeptBackup[]> {
  const objects = await (await openBackupStore(config)).list();
  return objects
    .flatMap(({ key, bytes }) => {
      const [, hour, minute, second, named] = NAME.exec(key) ?? [];
      const kind = BACKUP_KINDS.find((each) => each === named);
      const created_at = new Date(`${hour}:${minute}:${second}Z`);
      return kind && created_at.getTime() ? [{ name: key, kind, bytes, created_at }] : [];
    })
    .sort((a, b) => b.created_at.getTime() - a.created_at.getTime());
}

/** A process that was killed leaves its archive behind. */
async function removeAbandoned(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((each) => each.startsWith(SPOOL))) {
    const stats = await stat(join(folder, name)).catch(() => undefined);
    if (stats && stats.mtimeMs < Date.now() - 6 * HOUR) await rm(join(folder, name), { force: true });
  }
}

/** The folder is often on the database's own disk, which a backup must not fill. */
async function requireRoom(config: Config): Promise<void> {
  const { folder } = config.backups;
  // Kept backups that cannot be listed must not stop a backup to a file.
  const [newest] = await listBackups(config).catch(() => []);
  const needed = (newest?.bytes ?? 0) + SPARE_BYTES;
  const { bavail, bsize, blocks } = await statfs(folder);
  // Some network file systems report no size at all.
  if (blocks === 0 || bavail * bsize >= needed) return;
  throw new Error(
    `${folder} has ${Math.floor((bavail * bsize) / MB)} MB free, and a backup needs ${Math.ceil(needed / MB)} MB. Make room, or set BACKUP_DIR to another disk`,
  );
}

/** Writes an archive to this machine's disk, for the caller to move. So no slow destination holds up the database. */
export async function spoolArchive(
  source: Source & { config: Config },
  report?: OnProgress,
): Promise<Written & { path: string }> {
  const { folder } = source.config.backups;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await removeAbandoned(folder);
  await requireRoom(source.config);
  const path = join(folder, SPOOL + randomKey());
  return { ...(await writeArchive(source, path, report)), path };
}

/** Of names that are newest first, those past `keep`, but for any that lacks fewer files than every newer one. */
function surplusOf(names: string[], keep: number): string[] {
  return names.filter(
    (name, index) =>
      index >= keep && names.slice(0, index).some((newer) => missingFrom(newer) <= missingFrom(name)),
  );
}

/** Makes a backup, and only then removes the oldest of its kind, unless this one lacks more files than the last. */
export async function keepBackup(
  source: Source & { config: Config },
  kind: BackupKind,
): Promise<Written & { name: string; lacksMore: boolean }> {
  const { config, clock } = source;
  const store = await openBackupStore(config);
  const began = clock.now();
  const { path, ...written } = await spoolArchive(source);
  const name = nameFor(kind, began, written.missingFiles);
  await store.putFile(name, path).finally(() => rm(path, { force: true }));
  const listed = await listBackups(config);
  if (!listed.some((each) => each.name === name))
    throw new Error(
      `${name} was stored, but ${backupPlaceOf(config)} does not list it, so no old backup can be removed. Check that S3_ENDPOINT is the service's address, without the bucket's name`,
    );
  const others = listed.filter((each) => each.kind === kind && each.name !== name).map((each) => each.name);
  const lacksMore = written.missingFiles > missingFrom(others[0] ?? '');
  if (!lacksMore && !(await heldSinceRestore(source)))
    for (const old of surplusOf([name, ...others], config.backups.keep)) await store.remove(old);
  return { ...written, name, lacksMore };
}
