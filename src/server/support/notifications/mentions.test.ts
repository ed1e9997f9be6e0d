import { expect, test } from 'vitest';
import { members } from '#server/brands/brand/schema.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeUser, type TestUser } from '#server/testing/factories.ts';
import { makeReply, makeTicket, ok } from '../tickets/testing/factories.ts';

const t = useDesk();

test('a mention notifies a member who may see the ticket, once', async () => {
  const brand = await makeBrand(t);
  const { owner } = brand;
  const team: TestUser[] = [];
  for (const [name, role] of [
    ['Ann Sample', 'manager'],
    ['Ann Resident', 'manager'],
    ['Bo Sample', 'manager'],
    ['Cy Sample', 'representative'],
  ] as const) {
    const user = await makeUser(t, name);
    await t.db
      .insert(members)
      .values({ brand_id: brand.id, user_id: user.id, role, joined_at: t.clock.now() });
    team.push(user);
  }
  const { path } = await makeTicket(t, brand);
  const told = () => Promise.all(team.map(async (user) => (await ok(user.get('/api/notifications'))).total));
  const write = (noteText: string) => ok(owner.post(`${path}/internal-notes`, { noteText }));

  const { note } = await write('@Ann Sample, @ann.sample and @Cy Sample: mail me@bo or @Bob');
  expect(await told()).toEqual([1, 0, 0, 0]);
  await ok(owner.put(`${path}/internal-notes/${note.id}`, { noteText: '@Ann Sample and (@bo)' }));
  expect(await told()).toEqual([1, 0, 1, 0]);
  await makeReply(owner, path, '@Ann please look', { is_internal: true });
  await makeReply(owner, path, 'In public, @Bo is only text');
  expect(await told()).toEqual([1, 1, 1, 0]);

  expect((await ok(owner.get(`${path}/readers`))).readers).toHaveLength(4);
  await ok(owner.patch(`${path}/quick-update`, { assigned_to: team[3]!.id }));
  expect((await ok(team[3]!.get('/api/notifications'))).notifications).toMatchObject([
    { message: expect.stringContaining('assigned ticket') },
  ]);
});

test('a mention is read from any keyboard, and one that reaches nobody says so', async () => {
  const brand = await makeBrand(t);
  const team: TestUser[] = [];
  for (const [name, role] of [
    ['Di Sample', 'manager'],
    ['Di Resident', 'manager'],
    ['Ed Sample', 'representative'],
    ['Ed Example', 'manager'],
  ] as const) {
    team.push(await makeUser(t, name));
    await t.db
      .insert(members)
      .values({ brand_id: brand.id, user_id: team.at(-1)!.id, role, joined_at: t.clock.now() });
  }
  const { path } = await makeTicket(t, brand);
  const write = async (noteText: string) =>
    (await ok(brand.owner.post(`${path}/internal-notes`, { noteText }))).warning;
  for (const text of [
    '確認お願いします@Di Sample',
    '@Di\u00a0Sample',
    '＠Ｄｉ\u3000Ｓａｍｐｌｅさん',
    'see 12@Di  Sample',
    '@di.stranger and a@di.sample',
  ])
    expect(await write(text)).toBeUndefined();
  expect(await write('@Ed Sample')).toBe('Ed Sample cannot see this ticket, and was not notified.');
  expect(await write('@Ed, look')).toContain('could mean Ed Sample or Ed Example');
  expect(
    (await ok(brand.owner.post(`${path}/replies`, { message: '@ed.sample', is_internal: true }))).warning,
  ).toContain('Ed Sample cannot');
  expect(
    await Promise.all(team.map(async (user) => (await ok(user.get('/api/notifications'))).total)),
  ).toEqual([4, 0, 0, 0]);
});
