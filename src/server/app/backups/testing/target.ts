import { readdir, rm } from 'node:fs/promises';
import { onTestFinished } from 'vitest';
import { ManualClock } from '#server/testing/clock.ts';
import { openBlankDatabase } from '#server/testing/database.ts';
import { startTestDesk, temporaryFolder, testConfig } from '#server/testing/desk.ts';
import { createDesk } from '../../create-desk.ts';
import { openArchive, restoreArchive } from '../restore.ts';

/** A blank database and an empty folder, to restore into. */
export async function makeTarget(settings: Record<string, string> = {}) {
  const env = { DATA_DIR: await temporaryFolder(), BILLING: 'on', ...settings };
  const config = testConfig(env);
  const engine = await openBlankDatabase(`${process.env.VITEST_POOL_ID}_target`);
  onTestFinished(async () => {
    await engine.close();
    await rm(env.DATA_DIR, { recursive: true, force: true });
  });
  return {
    config,
    engine,
    restore: async (path: string) =>
      restoreArchive(
        { config, db: engine.db, deskOn: (db) => createDesk(config, db, new ManualClock()) },
        await openArchive(path, config),
      ),
    async start() {
      const t = await startTestDesk(env, engine);
      onTestFinished(() => t.app.close());
      return t;
    },
    async storedFiles() {
      const entries = await readdir(env.DATA_DIR, { recursive: true, withFileTypes: true });
      return entries.filter((entry) => entry.isFile()).map(({ name }) => name);
    },
  };
}
