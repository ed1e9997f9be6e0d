import { mkdir, readdir, rm, statfs, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { eq, sql, type SQL } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '#contracts/platform/time.ts';
import { users } from '#server/identity/auth/schema.ts';
import { wordNews } from '#server/identity/notifications/catalogue.ts';
import { notifications } from '#server/identity/notifications/schema.ts';
import { files } from '#server/platform/files/schema.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeUser, signIn } from '#server/testing/factories.ts';
import { makeDueBackups } from './job.ts';
import { listBackups } from './kept-backups.ts';
import { verifyArchive } from './read-archive.ts';
import { insertRows, readRows } from './rows.ts';

const MB = 1024 * 1024;
const t = useDesk({ perTest: true, env: { BACKUPS_KEPT: '2', BACKUP_HOUR: '13', LOG_LEVEL: 'silent' } });

async function makeOperator() {
  const user = await makeUser(t);
  await t.db.update(users).set({ is_operator: true }).where(eq(users.id, user.id));
  return { ...user, state: async () => (await (await signIn(t, user)).get('/operator/backups')).body };
}

async function after(ms: number) {
  t.clock.advance(ms);
  await makeDueBackups(t.desk);
}

test('a backup is made each night, once, and the oldest of its kind makes room', async () => {
  const operator = await makeOperator();
  const { folder } = t.desk.config.backups;
  await mkdir(folder);
  await writeFile(join(folder, 'notes.txt'), '');
  await after(0);
  await after(59 * MINUTE);
  expect((await operator.state()).backups).toEqual([]);

  await operator.post('/operator/backups');
  expect((await operator.state()).under_way).toBe(true);
  for (const wait of [MINUTE, HOUR, DAY - HOUR, 3 * DAY + HOUR, MINUTE]) await after(wait);
  const names = [
    'rezdesk-2027-03-05T140000Z-nightly.tar',
    'rezdesk-2027-03-02T130000Z-nightly.tar',
    'rezdesk-2027-03-01T130000Z-manual.tar',
  ];
  expect(await operator.state()).toMatchObject({
    backups: names.map((name) => ({ name })),
    under_way: false,
  });
  expect((await readdir(folder)).sort()).toEqual([...names, 'notes.txt'].sort());
  expect(await verifyArchive(join(folder, names[0]!))).toMatchObject({
    created_at: '2027-03-05T14:00:00.000Z',
  });
});

test('a failure is shown, told once, and tried again after an hour', async () => {
  const operator = await makeOperator();
  const { folder } = t.desk.config.backups;
  await writeFile(folder, 'A file in the way');
  for (const wait of [0, HOUR, HOUR]) await after(wait);
  await rm(folder);
  await after(59 * MINUTE);
  expect(await operator.state()).toMatchObject({
    backups: [],
    failure: { reason: expect.stringContaining('EEXIST') },
  });
  expect(await t.db.select().from(notifications)).toMatchObject([
    { user_id: operator.id, severity: 'critical' },
  ]);
  await after(MINUTE);
  expect(await operator.state()).toMatchObject({ backups: [{ kind: 'nightly' }], failure: null });
});

test('backups that lack files are reported, and never push out one that lacks fewer', async () => {
  const operator = await makeOperator();
  const brand = await makeBrand(t);
  const keys = ['first.png', 'second.png'];
  const store = () => Promise.all(keys.map((key) => t.desk.files.put(key, Buffer.from('sample'))));
  const file = {
    brand_id: brand.id,
    original_name: 'a.png',
    content_type: 'image/png',
    bytes: 6,
    is_public: false,
  };
  await t.db.insert(files).values(keys.map((key) => ({ ...file, key })));
  await store();
  const afterNights = async (count: number) => {
    for (let night = 0; night < count; night++) await after(DAY);
    return (await listBackups(t.desk.config)).map(({ name }) => name.replace(/^.{16}|T.*nightly|.tar/g, ''));
  };
  await after(0);
  await after(HOUR);
  expect(await afterNights(1)).toEqual(['02', '01']);

  await t.desk.files.remove(keys[0]!);
  expect(await afterNights(1)).toEqual(['03-lacks-1', '02', '01']);
  await t.desk.files.remove(keys[1]!);
  expect(await afterNights(4)).toEqual(['07-lacks-2', '06-lacks-2', '03-lacks-1', '02']);
  const rows = await t.db.select().from(notifications).where(eq(notifications.user_id, operator.id));
  const told = rows.map((row) => ({ message: wordNews(row) }));
  expect(told.map(({ message }) => /lacks \d files?/.exec(message)![0]).sort()).toEqual([
    'lacks 1 file',
    'lacks 2 files',
  ]);

  await store();
  expect(await afterNights(2)).toEqual(['09', '08']);
});

test('a backup is refused unless the disk has room for the newest one and a margin', async () => {
  const operator = await makeOperator();
  const { folder } = t.desk.config.backups;
  await after(0);
  await after(HOUR);
  const names = await readdir(folder);
  const { bavail, bsize } = await statfs(folder);
  const tooLarge = Math.ceil((bavail * bsize) / MB) + 10_000;

  // The file is sparse, and takes no room.
  await truncate(join(folder, names[0]!), tooLarge * MB);
  await after(DAY);
  expect((await operator.state()).failure.reason).toContain(
    `MB free, and a backup needs ${tooLarge + 256} MB`,
  );
  expect(await readdir(folder)).toEqual(names);

  await truncate(join(folder, names[0]!), MB);
  await after(HOUR);
  expect(await operator.state()).toMatchObject({ backups: [{}, {}], failure: null });
});

test('large rows are fetched and batched by their size, and all come back', async () => {
  const table = { name: 'sample', columns: [{ name: 'body', type: 'text' }] };
  await t.db.transaction(async (tx) => {
    await tx.execute(
      sql`create table sample as select n || repeat('é', 150000) as body from generate_series(1, 40) n`,
    );
    const fetched: number[] = [];
    const execute = async (query: SQL) => {
      const answer = await tx.execute(query);
      fetched.push(answer.rows.length);
      return answer;
    };
    const batches = [];
    for await (const lines of readRows({ execute } as unknown as typeof tx, table)) batches.push(lines);
    expect(Math.max(...fetched)).toBe(27);
    expect(batches.map((lines) => lines.length)).toEqual([27, 13]);

    for (const lines of batches) await insertRows(tx, table, lines);
    const twice = await tx.execute(sql`select 1 from sample group by md5(body) having count(*) = 2`);
    expect(twice.rows).toHaveLength(40);
    await tx.execute(sql`drop table sample`);
  });
});
