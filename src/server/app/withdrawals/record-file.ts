import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { asc, sum } from 'drizzle-orm';
import { z } from 'zod';
import { MINUTE } from '#contracts/platform/time.ts';
import { mac, randomKey, sha256 } from '#server/platform/crypto.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { readSetting, writeSetting } from '#server/platform/database/settings.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { diskStore } from '#server/platform/storage/disk.ts';
import { openBackupStore } from '#server/platform/storage/open.ts';
import { heldSinceRestore } from '#server/platform/withdrawals/restore-hold.ts';
import { withdrawals } from '#server/platform/withdrawals/schema.ts';
import { progressSchema, readProgress } from './progress.ts';

const recordSchema = z.object({
  /** It holds every withdrawal up to this time. */
  as_of: z.coerce.date(),
  progress: progressSchema.optional(),
  entries: z.array(
    z.object({
      subject: z.string(),
      id: z.uuid(),
      kind: z.string(),
      values: z.json(),
      expires_at: z.coerce.date().nullable(),
    }),
  ),
});
export type WithdrawalRecord = z.output<typeof recordSchema>;

export const REWRITTEN_EVERY = 30 * MINUTE;
const SAVED = 'withdrawals-saved';

/** Each desk's has its own name, which its backups lead to, as they hold its secret. */
export const recordName = (desk: Desk): string =>
  `withdrawals-${mac(desk, 'withdrawals', 'name').slice(0, 12)}.json`;

/** Writes the table and the desk's progress beside its backups, on a change and every half hour, so that a copy shows its age. */
export async function saveWithdrawals(desk: Desk): Promise<void> {
  const { db, config, clock } = desk;
  if (await heldSinceRestore(desk)) return;
  const as_of = clock.now();
  const { serials } = theRow(await db.select({ serials: sum(withdrawals.serial) }).from(withdrawals));
  const progress = await readProgress(desk);
  const period = Math.floor(as_of.getTime() / REWRITTEN_EVERY);
  const state = sha256(JSON.stringify([period, serials, progress, config.backups]));
  if ((await readSetting(db, SAVED)) === state) return;

  const entries = await db.select().from(withdrawals).orderBy(asc(withdrawals.serial));
  const draft = join(config.backups.folder, `.spool-${randomKey()}`);
  await mkdir(config.backups.folder, { recursive: true, mode: 0o700 });
  try {
    await writeFile(draft, JSON.stringify({ as_of, progress, entries }), { mode: 0o600, flush: true });
    await (await openBackupStore(config)).putFile(recordName(desk), draft);
  } finally {
    await rm(draft, { force: true });
  }
  await writeSetting(db, SAVED, state);
}

/** The later of this desk's records in a folder and where its backups are kept, if there is one. */
export async function findRecord(desk: Desk, folder: string): Promise<WithdrawalRecord | undefined> {
  const name = recordName(desk);
  const found: WithdrawalRecord[] = [];
  for (const store of [diskStore(folder, { spread: false }), await openBackupStore(desk.config)]) {
    if ((await store.sizeOf(name)) === undefined) continue;
    const { data } = recordSchema.safeParse(await json(await store.read(name)).catch(() => null));
    if (!data)
      throw new StartupError(
        `${name} is damaged. Replace it, or remove it to restore without it. Nothing was changed.`,
      );
    found.push(data);
  }
  return found.sort((a, b) => b.as_of.getTime() - a.as_of.getTime())[0];
}
