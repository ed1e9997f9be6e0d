import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { DAY, HOUR } from '#contracts/platform/time.ts';
import { seedSampleData } from '#sandbox/sample-data/seed.ts';
import { auditLedger } from '#server/billing/wallet/audit.ts';
import { deviceByHand } from '#server/grid/devices/testing/device.ts';
import { sha256 } from '#server/platform/crypto.ts';
import { migrate, migrationLevel } from '#server/platform/database/migrations.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { files } from '#server/platform/files/schema.ts';
import { discardFiles, sweepFiles } from '#server/platform/files/store.ts';
import { makeTicket } from '#server/support/tickets/testing/factories.ts';
import { dumpDatabase } from '#server/testing/database.ts';
import { testConfig, useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeUser } from '#server/testing/factories.ts';
import { sweepDeletedBrands } from '../brand-deletion/sweep.ts';
import { saveWithdrawals } from '../withdrawals/record-file.ts';
import { readSequences } from './catalogue.ts';
import { readEntries } from './read-archive.ts';
import { openArchive } from './restore.ts';
import { listFixtures } from './testing/fixtures.ts';
import { makeTarget } from './testing/target.ts';
import { writeArchive } from './write-archive.ts';

describe('a backup of a busy desk', () => {
  const t = useDesk({ env: { BILLING: 'on' } });
  const pathOf = (name: string) => join(t.desk.config.dataDir, name);
  beforeAll(async () => {
    await seedSampleData(t.desk);
    await makeTicket(t, await makeBrand(t), {
      subject: 'NULL',
      body: '"{a,b}"\n\\N\t👩🏽‍🎤 ドレス \u2028 $1 \\u0000',
    });
    // More than one batch of rows, and a JSON null beside an SQL one.
    await t.engine.query(`insert into idempotency_keys
      select n::text, '', case when n % 2 = 0 then 'null'::jsonb end, now() from generate_series(1, 2500) n`);
    await saveWithdrawals({
      ...t.desk,
      config: { ...t.desk.config, backups: { ...t.desk.config.backups, folder: pathOf('') } },
    });
    await writeArchive(t.desk, pathOf('whole.tar'));
  });

  test('restores every row, file, sequence and rule, even into a desk that was started once', async () => {
    const target = await makeTarget();
    await migrate(target.engine.db);
    await (await target.start()).app.close();
    await target.restore(pathOf('whole.tar'));

    // The rows that a restore adds.
    await target.engine.query(
      `delete from settings where key in ('purges-held-until', 'restored-from', 'terminals-restored-at')`,
    );
    expect(await dumpDatabase(target.engine)).toBe(await dumpDatabase(t.engine));
    const sequences = await readSequences(t.db);
    const skipped = (name: string) => ({ [name]: String(Number(sequences[name]) + 1000) });
    expect(await readSequences(target.engine.db)).toEqual({
      ...sequences,
      ...skipped('brands_id_seq'),
      ...skipped('tickets_id_seq'),
    });
    const shape = `select conname::text as fact from pg_constraint where connamespace = 'public'::regnamespace
      union all select tgname || tgenabled::text from pg_trigger where not tgisinternal
      union all select count(result)::text from idempotency_keys order by 1`;
    expect((await target.engine.query(shape)).rows).toEqual((await t.engine.query(shape)).rows);
    const keys = (await t.db.select().from(files)).map(({ key }) => key);
    expect(keys.length).toBeGreaterThan(0);
    expect((await target.storedFiles()).sort()).toEqual(keys.sort());
  });

  test('purges no brand for seven days after it is restored', async () => {
    const target = await makeTarget();
    await target.restore(pathOf('whole.tar'));
    const restored = await target.start();
    const { id } = await makeBrand(restored);
    await target.engine.query(`update brands set deleted_at = '2020-01-01' where id = ${id}`);
    const purgedAfter = async (ms: number) => {
      restored.clock.advance(ms);
      await sweepDeletedBrands(restored.desk);
      return (await target.engine.query(`select id from brands where id = ${id} and purged_at is not null`))
        .rows;
    };
    expect(await purgedAfter(7 * DAY - 1)).toEqual([]);
    expect(await purgedAfter(1)).toEqual([{ id }]);
  });

  test('is refused by a desk that has data, which stays as it was', async () => {
    const target = await makeTarget();
    await migrate(target.engine.db);
    await makeUser(await target.start());
    const before = await dumpDatabase(target.engine);
    await expect(target.restore(pathOf('whole.tar'))).rejects.toThrow(/has data already/);
    expect(await dumpDatabase(target.engine)).toBe(before);
    expect(await target.storedFiles()).toEqual([]);
  });

  test('leaves no row and no file when its last step fails', async () => {
    await t.engine.query(`update settings set value = 'other' where key = 'mode'`);
    await writeArchive(t.desk, pathOf('odd.tar'));
    await t.engine.query(`update settings set value = 'live' where key = 'mode'`);
    const target = await makeTarget();
    await expect(target.restore(pathOf('odd.tar'))).rejects.toThrow(/cannot open as a live one/);
    expect(await migrationLevel(target.engine.db)).toBe(0);
    expect(await target.storedFiles()).toEqual([]);
  });

  test('is refused when it is cut short, or when a changed byte changes anything in it', async () => {
    const whole = await readFile(pathOf('whole.tar'));
    const digest = async (path: string) => {
      const parts = [];
      for await (const { name, bytes } of readEntries(path)) parts.push(name, sha256(bytes));
      return parts.join();
    };
    const sound = await digest(pathOf('whole.tar'));
    const sealed = whole.lastIndexOf('"}') + 2;
    await fc.assert(
      fc.asyncProperty(fc.nat(sealed - 1), fc.boolean(), async (at, isCut) => {
        const bytes = Buffer.from(isCut ? whole.subarray(0, at) : whole);
        if (!isCut) bytes[at]! ^= 0x10;
        await writeFile(pathOf('damaged.tar'), bytes);
        const outcome = await openArchive(pathOf('damaged.tar'), t.desk.config).catch(
          (error: Error) => error,
        );
        // The padding between entries is nobody's data.
        if (outcome instanceof Error || isCut)
          expect((outcome as Error).message).toMatch(/is damaged.*Nothing was changed/);
        else expect(await digest(pathOf('damaged.tar'))).toBe(sound);
      }),
      { numRuns: 60 },
    );
  });

  test('says so when it is absent, of the other mode or from a newer release', async () => {
    await expect(openArchive(pathOf('none.tar'), t.desk.config)).rejects.toThrow(/cannot be read: ENOENT/);
    await expect(openArchive(pathOf('whole.tar'), testConfig({ PUBLIC_URL: '' }))).rejects.toThrow(
      /Set PUBLIC_URL/,
    );
    await t.engine.query(`insert into drizzle.__drizzle_migrations (hash) values ('future')`);
    await writeArchive(t.desk, pathOf('newer.tar'));
    await t.engine.query(`delete from drizzle.__drizzle_migrations where hash = 'future'`);
    await expect(openArchive(pathOf('newer.tar'), t.desk.config)).rejects.toThrow(/made by a newer Rezdesk/);
  });

  test.runIf(process.env.TEST_DATABASE_URL)('is of one moment, while others write', async () => {
    let isDone = false;
    const writing = (async () => {
      while (!isDone) await makeTicket(t, await makeBrand(t));
    })();
    await writeArchive(t.desk, pathOf('busy.tar')).finally(() => (isDone = true));
    await writing;
    const target = await makeTarget();
    await target.restore(pathOf('busy.tar'));
    const unindexed = 'select id from tickets except select ticket_id from ticket_words';
    expect((await target.engine.query(unindexed)).rows).toEqual([]);
  });

  test('keeps a file that is discarded while it runs, and counts one that storage has lost', async () => {
    t.clock.advance(HOUR);
    const all = await t.db.select().from(files);
    const read = t.desk.files.read.bind(t.desk.files);
    const spy = vi.spyOn(t.desk.files, 'read').mockImplementation(async (key) => {
      await transact(t.desk, (tx) => discardFiles(tx, [{ key }]));
      await sweepFiles(t.desk);
      return read(key);
    });
    expect(await writeArchive(t.desk, pathOf('racing.tar'))).toMatchObject({
      files: all.length,
      missingFiles: 0,
    });
    spy.mockRestore();

    await t.db.update(files).set({ discard_at: null });
    await rm(pathOf('files'), { recursive: true });
    expect(await writeArchive(t.desk, pathOf('lost.tar'))).toMatchObject({
      files: 0,
      missingFiles: all.length,
    });
  });
});

test.each(listFixtures())('the backup $name of an earlier release opens', async ({ path, facts }) => {
  const target = await makeTarget();
  await target.restore(path);
  const t = await target.start();

  const login = await t
    .client()
    .post('/login', { avatarName: facts.owner.name, password: facts.owner.password });
  expect(login.status).toBe(200);
  // Nobody noted what was revoked after it was made.
  expect((await t.client(facts.owner.token).get('/me')).status).toBe(401);
  const owner = t.client(login.body.token);
  expect((await owner.get('/wallet/balance')).body.balance_l).toBe(facts.balance_l);
  expect(await auditLedger(t.desk)).toEqual([]);
  for (const [id, subject] of Object.entries(facts.subjects)) {
    const { ticket } = (await owner.get(`/api/brands/${facts.brandId}/tickets/${id}`)).body;
    expect(ticket.subject).toBe(subject);
    const search = new URLSearchParams({ search: ticket.subject, status: ticket.status, limit: '100' });
    const found = (await owner.get(`/api/brands/${facts.brandId}/tickets?${search}`)).body.tickets;
    expect(found).toContainEqual(expect.objectContaining({ id: Number(id) }));
  }
  for (const [key, digest] of Object.entries(facts.files)) {
    expect(sha256(await buffer(await t.desk.files.read(key)))).toBe(digest);
  }
  expect((await deviceByHand(t, facts.kiosk.id, facts.kiosk.key).call('report')).lines[0]).toEqual(['ok']);
  expect((await owner.post('/brands', { name: 'Sample Newcomer' })).status).toBe(201);
});
