import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { plural } from '#contracts/platform/text.ts';
import { formerAddressesInUse } from '#server/grid/devices/addresses.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { backupPlaceOf } from '../backups/kept-backups.ts';
import { ok, warn, type Result } from './findings.ts';

/** Of a folder that may be yet to be made. */
async function diskOf(path: string): Promise<number> {
  return existsSync(path) ? (await stat(path)).dev : diskOf(dirname(path));
}

export async function examineBackupPlace({ config }: Desk): Promise<Result> {
  const { backups, bucket, databaseUrl, dataDir, mode } = config;
  const place = backupPlaceOf(config);
  if (backups.bucket && bucket)
    return warn(
      `Backups share a bucket with the desk's files, in ${place}.`,
      'Copy them elsewhere, or set BACKUP_DIR to a disk of their own.',
    );
  const dataIsOnDisk = !databaseUrl || !bucket;
  if (
    mode === 'live' &&
    !backups.bucket &&
    dataIsOnDisk &&
    (await diskOf(backups.folder)) === (await diskOf(dataDir))
  )
    return warn(
      `Backups share a disk with the data, in ${place}, so one fault would take both.`,
      'Send them to a bucket with S3_HOLDS=backups, or set BACKUP_DIR to another disk.',
    );
  return ok(`They are kept in ${place}.`);
}

export async function examineScripts(desk: Desk): Promise<Result> {
  const former = await formerAddressesInUse(desk);
  if (former.length === 0) return ok('No paired object is known to hold a former address.');
  return warn(
    `The address has changed under ${plural(former.length, 'rezzed object')}, whose scripts still call ${[...new Set(former)].join(' or ')}.`,
    'Keep serving the old address too, as scripts follow no redirect. Have new scripts pasted, in customer HUDs as well, and revoke the old objects.',
  );
}
