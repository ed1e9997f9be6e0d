import { join } from 'node:path';
import type { Config } from '../config.ts';
import { diskStore } from './disk.ts';
import type { FileStore } from './file-store.ts';

/** The S3 client is large, so only a desk with a bucket loads it. */
export async function openFileStore({ bucket, dataDir }: Config): Promise<FileStore> {
  if (!bucket) return diskStore(join(dataDir, 'files'), { spread: true });
  return (await import('./bucket.ts')).bucketStore(bucket, 'files');
}

export async function openBackupStore({ backups: { bucket, folder } }: Config): Promise<FileStore> {
  if (!bucket) return diskStore(folder, { spread: false });
  return (await import('./bucket.ts')).bucketStore(bucket, 'backups');
}
