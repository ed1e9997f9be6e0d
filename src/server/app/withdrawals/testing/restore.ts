import { join } from 'node:path';
import type { TestDesk } from '#server/testing/desk.ts';
import { makeTarget } from '../../backups/testing/target.ts';
import { writeArchive } from '../../backups/write-archive.ts';
import { saveWithdrawals } from '../record-file.ts';

export async function backUp({ desk }: TestDesk) {
  await saveWithdrawals(desk);
  const path = join(desk.config.backups.folder, 'sample.tar');
  await writeArchive(desk, path);
  return path;
}

export async function restore(path: string, env = { BILLING: 'off' }) {
  const target = await makeTarget(env);
  const outcome = await target.restore(path);
  return { ...(await target.start()), outcome };
}
