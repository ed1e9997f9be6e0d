import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { BACKUP_KINDS, type BackupKind } from '#contracts/backups.ts';
import { HOUR } from '#contracts/time.ts';
import type { Config } from '#server/platform/config.ts';
import { randomKey } from '#server/platform/crypto.ts';
import { openBackupStore } from '#server/platform/storage/open.ts';
import type { OnProgress } from './format.ts';
import { writeArchive, type Source, type Written } from './write-archive.ts';

export interface KeptBackup {
  name: string;
  kind: BackupKind;
  created_at: Date;
  bytes: number;
}

const SPOOL = '.spool-';
const NAME = /^rezdesk-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-([a-z-]+)\.tar$/;

const nameFor = (kind: BackupKind, time: Date): string =>
  `rezdesk-${time.toISOString().slice(0, 19).replaceAll(':', '')}Z-${kind}.tar`;

/** Where the desk keeps its own backups, in words for its operator. */
export function shelfOf({ bucket, backups }: Config): string {
  return bucket && backups.inBucket ? `s3://${bucket.name}/${bucket.prefix}backups/` : backups.folder;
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

/** Writes an archive to this machine's disk, for the caller to move. So no slow destination holds up the database. */
export async function spoolArchive(
  source: Source & { config: Config },
  report?: OnProgress,
): Promise<Written & { path: string }> {
  const { folder } = source.config.backups;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await removeAbandoned(folder);
  const path = join(folder, SPOOL + randomKey());
  return { ...(await writeArchive(source, path, report)), path };
}

/** Makes a backup, and only then removes the oldest of its kind. */
export async function keepBackup(
  source: Source & { config: Config },
  kind: BackupKind,
): Promise<Written & { name: string }> {
  const { config, clock } = source;
  const store = await openBackupStore(config);
  const name = nameFor(kind, clock.now());
  const { path, ...written } = await spoolArchive(source);
  await store.putFile(name, path).finally(() => rm(path, { force: true }));
  const others = (await listBackups(config)).filter((each) => each.kind === kind && each.name !== name);
  for (const old of others.slice(config.backups.keep - 1)) await store.remove(old.name);
  return { ...written, name };
}
