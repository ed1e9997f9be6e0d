import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '#contracts/time.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeUser, signIn } from '#server/testing/factories.ts';
import { users } from '../auth/schema.ts';
import { notifications } from '../notifications/schema.ts';
import { makeDueBackups } from './job.ts';
import { verifyArchive } from './read-archive.ts';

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
