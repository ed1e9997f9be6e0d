import { once } from 'node:events';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import type { Config } from '#server/platform/config.ts';
import { knownMigrations, migrate, migrationLevel } from '#server/platform/database/migrations.ts';
import { openDatabase } from '#server/platform/database/open.ts';
import { openFileStore } from '#server/platform/storage/open.ts';
import { ManualClock } from '#server/testing/clock.ts';
import { dumpDatabase } from '#server/testing/database.ts';
import { temporaryFolder, testConfig } from '#server/testing/desk.ts';
import { listBackups } from '../backups/kept-backups.ts';
import { loadArchive } from '../backups/load-archive.ts';
import { verifyArchive } from '../backups/read-archive.ts';
import { listFixtures } from '../backups/testing/fixtures.ts';
import { makeTarget } from '../backups/testing/target.ts';
import { createDesk } from '../create-desk.ts';
import { backup } from './backup.ts';
import { examine } from './doctor.ts';
import { loginLink } from './login-link.ts';
import { openUpgraded, withExistingDatabase } from './open-desk.ts';
import { answerCommands } from './running-desk.ts';

const step = (...sql: string[]) => ({ sql, hash: 'sample', folderMillis: Number.MAX_SAFE_INTEGER });
const GOOD_STEP = step(
  'alter table tickets add column sample text',
  `update tickets set subject = 'Changed'`,
);
const BAD_STEP = step('select 1 / 0');
const quiet = () => {};

test('a failed migration leaves nothing, and a newer database is refused', async () => {
  const { db } = (await makeTarget()).engine;
  await expect(migrate(db, [...knownMigrations(), BAD_STEP])).rejects.toThrow(/unchanged: division by zero/);
  expect(await migrationLevel(db)).toBe(0);
  await migrate(db, [...knownMigrations(), GOOD_STEP]);
  await expect(migrate(db)).rejects.toThrow(/upgraded by a newer Rezdesk/);
});

test('the commands never make a desk where there is none', async () => {
  const DATA_DIR = await temporaryFolder();
  await expect(backup(testConfig({ DATA_DIR }), join(DATA_DIR, 'a.tar'))).rejects.toThrow(
    /There is no desk in/,
  );
  expect(await examine({ DATA_DIR })).toMatchObject([
    { verdict: 'ok' },
    { topic: 'Database', verdict: 'fail' },
  ]);
  expect(await examine({ PORT: 'x' })).toMatchObject([
    { verdict: 'fail', found: expect.stringMatching(/^PORT/) },
  ]);
  expect(await readdir(DATA_DIR)).toEqual([]);
  await rm(DATA_DIR, { recursive: true });
});

// Nothing here depends on TEST_DATABASE_URL, so once is enough.
describe.skipIf(process.env.TEST_DATABASE_URL)('a populated embedded desk of the oldest release', () => {
  let config: Config;
  let before: string;
  beforeAll(async () => {
    vi.spyOn(console, 'error').mockImplementation(quiet);
    config = testConfig({ DATA_DIR: await temporaryFolder() });
    const { path } = listFixtures()[0]!;
    const [engine, files] = [await openDatabase(config), await openFileStore(config)];
    const load = { path, manifest: await verifyArchive(path), putFile: files.put.bind(files) };
    await engine.db.transaction((tx) => loadArchive(tx, load));
    before = await dumpDatabase(engine, ['settings']);
    await engine.close();
  });
  afterAll(async () => {
    vi.restoreAllMocks();
    await rm(config.dataDir, { recursive: true });
  });

  test('is not upgraded unless it can be backed up', async () => {
    await writeFile(config.backups.folder, 'A file in the way');
    await expect(openUpgraded(config, [...knownMigrations(), GOOD_STEP], quiet)).rejects.toThrow(
      /was not upgraded/,
    );
    await rm(config.backups.folder);
  });

  test('is as it was when one step of its upgrade fails, and has a backup from before', async () => {
    const upgrade = openUpgraded(config, [...knownMigrations(), GOOD_STEP, BAD_STEP], quiet);
    await expect(upgrade).rejects.toThrow(/failed, so the database is unchanged/);
    expect(await withExistingDatabase(config, (engine) => dumpDatabase(engine, ['settings']))).toBe(before);

    const backups = await listBackups(config);
    expect(backups).toMatchObject([{ kind: 'before-upgrade' }]);
    const target = await makeTarget();
    await target.restore(join(config.backups.folder, backups[0]!.name));
    const { rows } = await target.engine.query('select id, subject from tickets');
    expect(Object.fromEntries(rows.map(Object.values as any))).toEqual(listFixtures()[0]!.facts.subjects);
  });

  test('answers backup, login-link and doctor while it runs, and doctor finds what is broken', async () => {
    const engine = await openUpgraded(config, knownMigrations(), quiet);
    try {
      engine.onCommand!(answerCommands(await createDesk(config, engine.db, new ManualClock())));
      const path = join(config.dataDir, 'copy.tar');
      expect(await backup(config, path)).toMatch(/^Saved .*copy.tar: \d+ rows, \d+ files?, /);
      expect((await verifyArchive(path)).level).toBe(knownMigrations().length);
      await expect(backup(config, path)).rejects.toThrow(/exists already/);
      expect(await loginLink(config, {})).toMatch(/\/login\?link=\w{32}$/);
      await expect(loginLink(config, { avatar: 'Sample Nobody' })).rejects.toThrow(
        /Sample Nobody is neither/,
      );

      const proxy = createServer((_, response) => response.writeHead(502).end()).listen(0, '127.0.0.1');
      onTestFinished(() => void proxy.close());
      await once(proxy, 'listening');
      const env = {
        PUBLIC_URL: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
        DATA_DIR: config.dataDir,
      };
      const verdicts = async () => {
        const findings = await examine(env);
        for (const { verdict, mend } of findings) expect(mend === undefined).toBe(verdict === 'ok');
        return Object.fromEntries(findings.map(({ topic, verdict }) => [topic, verdict]));
      };
      expect(await verdicts()).toMatchObject({
        Configuration: 'warn',
        Address: 'fail',
        Database: 'ok',
        Storage: 'ok',
        Ledger: 'ok',
        Relay: 'fail',
      });
      await engine.query('update wallets set balance_l = balance_l + 1');
      await rm(join(config.dataDir, 'files'), { recursive: true });
      await mkdir(join(config.dataDir, 'files'));
      expect(await verdicts()).toMatchObject({ Storage: 'fail', Ledger: 'fail' });
    } finally {
      await engine.close();
    }
  });
});
