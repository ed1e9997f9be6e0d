import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '#contracts/platform/time.ts';
import { buildApp } from '#server/app/build-app.ts';
import { createDesk } from '#server/app/create-desk.ts';
import { lookUpAvatar } from '#server/grid/avatars/look-up.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { countQueuedJobs, queueCode, queueIm } from '#server/grid/outbox/outbox.ts';
import { outbox } from '#server/grid/outbox/schema.ts';
import { useDesk } from '#server/testing/desk.ts';
import { PASSWORD } from '#server/testing/factories.ts';
import { OPENSIMULATOR, SECOND_LIFE } from './grid/platforms.ts';
import { attachGrid, imsOf, type TestGrid } from './testing/grid.ts';

const t = useDesk({ perTest: true });

async function queueBacklog(to: string, count: number) {
  const texts = Array.from({ length: count }, (_, index) => `Message ${index}`);
  const times = { created_at: t.clock.now(), expires_at: new Date('2030-01-01') };
  await t.db
    .insert(outbox)
    .values(texts.map((text) => ({ kind: 'im' as const, avatar_uuid: to, text, ...times })));
  return texts;
}

const sendCode = (w: TestGrid, avatarName: string) =>
  w.during(() => t.client().post('/send-code', { avatarName }));

async function signInByCode(w: TestGrid, name: string) {
  expect((await sendCode(w, name)).status).toBe(200);
  const code = (await w.nextMessage(w.grid.avatarNamed(name)!)).text.match(/\d{6}/)![0];
  return (await w.during(() => t.client().post('/verify-code', { avatarName: name, code }))).body;
}

describe('signing up by in-world code', () => {
  test.each([SECOND_LIFE, OPENSIMULATOR])('works on the shard $shard', async (platform) => {
    const w = await attachGrid(t, { platform });
    const { uuid } = w.grid.addAvatar('Newcomer');
    const { token } = await signInByCode(w, 'newcomer RESIDENT');
    const done = await t
      .client(token)
      .post('/setup-password', { avatarName: 'newcomer', password: PASSWORD });
    expect(done.body.user).toMatchObject({ avatarName: 'Newcomer', uuid });
  });

  test('tells an unknown name from a relay that is offline', async () => {
    const w = await attachGrid(t);
    w.grid.addAvatar('Real Person');
    expect((await sendCode(w, 'No Body')).body.code).toBe('avatar_not_found');
    w.relay.suspend();
    expect((await sendCode(w, 'Real Person')).body.code).toBe('relay_offline');
    await w.runFor(2 * MINUTE);
    expect((await sendCode(w, 'Real Person')).body.code).toBe('relay_offline');
  });

  test('keeps the account of an avatar that was renamed, under either name', async () => {
    const w = await attachGrid(t);
    const avatar = w.grid.addAvatar('Old Name');
    const { user } = await signInByCode(w, 'Old Name');
    w.grid.rename(avatar, 'New Name');
    for (const name of ['New Name', 'Old Name']) {
      expect((await signInByCode(w, name)).user).toMatchObject({ id: user.id, avatarName: 'New Name' });
    }
  });
});

test("a UUID resolves to its name, and one that is no avatar's is not found", async () => {
  const w = await attachGrid(t);
  const { uuid, name } = w.grid.addAvatar('Real Person');
  expect(await w.during(() => lookUpAvatar(t.desk, uuid))).toEqual({
    result: 'found',
    avatar: { uuid, name },
  });
  expect(await w.during(() => lookUpAvatar(t.desk, randomUUID()))).toEqual({ result: 'not_found' });
});

test('a burst of names is looked up within the throttle', async () => {
  const w = await attachGrid(t);
  const crowd = Array.from({ length: 36 }, (_, index) => w.grid.addAvatar(`Visitor${index}`));
  const answers = await Promise.all([
    ...crowd.map(({ name }) => t.clock.track(async () => (await lookUpAvatar(t.desk, name)).result)),
    w.runFor(20 * SECOND),
  ]);
  expect(answers.slice(0, -1)).toEqual(crowd.map(() => 'found'));
});

test('text arrives as it was written, and a long message keeps its link', async () => {
  const w = await attachGrid(t);
  const to = w.grid.addAvatar('Reader');
  const odd = 'Rez at <128, 64, 22> & thanks <3 | 100% %7C [TICKET_ID] "👩🏽‍🎤"\nالفستان + \\n';
  const link = 'http://localhost:3000/customer-short?code=1&brandId=2';
  await queueIm(t.desk, { to: to.uuid, text: odd });
  for (let i = 0; i < 4; i++) await queueIm(t.desk, { to: to.uuid, text: '届'.repeat(2000), link });
  await w.runUntil(() => to.inbox.length === 5);
  expect(imsOf(to)).toEqual([odd, ...Array(4).fill(`${'届'.repeat(321)}…\n${link}`)]);
});

test('an IM written while the relay is down is sent once when it returns, also across a server restart', async () => {
  const w = await attachGrid(t);
  const to = w.grid.addAvatar('Reader');
  w.relay.suspend();
  await queueIm(t.desk, { to: to.uuid, text: 'While you were away' });
  await w.runFor(MINUTE);
  await t.app.close();
  t.app = w.server.app = await buildApp(await createDesk(t.desk.config, t.db, t.clock));
  t.clock.jump(DAY);
  await t.sweep();
  expect(to.inbox).toEqual([]);

  w.relay.rezAgain();
  await w.runFor(2 * MINUTE);
  expect([imsOf(to), await countQueuedJobs(t.desk)]).toEqual([['While you were away'], 0]);
});

test('1,800 IMs go in 30 minutes, a look-up or code in 5 seconds', { timeout: 3 * MINUTE }, async () => {
  const w = await attachGrid(t);
  const [reader, newcomer] = [w.grid.addAvatar('Reader'), w.grid.addAvatar('Newcomer')];
  const start = t.clock.now().getTime();
  const texts = await queueBacklog(reader.uuid, 1800);
  await w.runUntil(() => reader.inbox.length >= 10);

  const asked = t.clock.now().getTime();
  expect((await sendCode(w, 'Newcomer')).status).toBe(200);
  expect(t.clock.now().getTime() - asked).toBeLessThanOrEqual(5 * SECOND);
  await w.runUntil(() => newcomer.inbox.length === 1, 5 * SECOND);

  await w.runUntil(() => reader.inbox.length === 1800, 30 * MINUTE);
  expect(t.clock.now().getTime() - start).toBeLessThan(30 * MINUTE);
  expect(imsOf(reader).sort()).toEqual(texts.sort());
});

test.each([SECOND_LIFE, OPENSIMULATOR])(
  'every message is sent on $shard with a tenth of the replies lost, region restarts and script resets',
  async (platform) => {
    const w = await attachGrid(t, { platform });
    const to = w.grid.addAvatar('Reader');
    let replies = 0;
    w.grid.dropsReply = () => ++replies % 10 === 3;
    const texts = await queueBacklog(to.uuid, 120);
    for (const [round, script] of w.relay.scripts.entries()) {
      await w.runUntil(() => to.inbox.length > round * 24);
      w.grid.restartRegion(w.relay.region, 30 * SECOND);
      await w.runUntil(() => to.inbox.length > round * 24 + 12);
      script.reset();
    }
    await w.runUntil(async () => (await countQueuedJobs(t.desk)) === 0, 5 * MINUTE);
    expect([...new Set(imsOf(to))].sort()).toEqual(texts.sort());
    // Only a reset repeats a message: at most one for each sender that it catches at work.
    expect(to.inbox.length).toBeLessThanOrEqual(120 + 8);
  },
);

test('two relays share the outbox, and one takes over what the other was holding', async () => {
  const w = await attachGrid(t);
  const second = await w.rezRelay('Other Region');
  const to = w.grid.addAvatar('Reader');
  const texts = await queueBacklog(to.uuid, 40);
  await w.runUntil(() => to.inbox.length === 40);
  await w.runFor(10 * SECOND);
  expect(imsOf(to).sort()).toEqual(texts.sort());

  // Its poll is still held, so the desk hands it the code.
  second.suspend();
  w.relay.suspend();
  await queueCode(t.desk, to.uuid, 'A code', 10 * MINUTE);
  await w.runFor(SECOND);
  const [{ leased_by }] = (await t.db.select().from(outbox)).filter((job) => job.kind === 'code') as any;
  (leased_by === 1 ? second : w.relay).rezAgain();
  expect((await w.nextMessage(to)).text).toBe('A code');
});

test('a relay pairs although the answer to its first try was lost, and its code then pairs no other', async () => {
  const w = await attachGrid(t);
  let lost = 0;
  w.grid.dropsReply = ({ url }) => url.endsWith('/pair') && lost++ === 0;
  expect((await w.rezRelay()).hoverText).toBe('Rezdesk relay');
  expect([lost, await t.db.$count(devices)]).toEqual([2, 2]);

  const code = w.calls.findLast(({ url }) => url.endsWith('/pair'))!.body.match(/[0-9a-f]{32}/)![0];
  const copy = await w.rez({ kind: 'relay', code }, { owner: w.operator.uuid });
  expect(copy.hoverText).toContain('The pairing code is wrong, used');
});

describe('a relay tells its owner what to do', () => {
  test('when the server is down for an hour, and carries on afterwards', async () => {
    const w = await attachGrid(t);
    w.server.app = undefined;
    const seen = w.operator.inbox.length;
    await w.runFor(60 * MINUTE);
    w.server.app = t.app;
    await queueIm(t.desk, { to: w.operator.uuid, text: 'Back' });
    await w.runFor(35 * SECOND);
    expect(w.operator.inbox.slice(seen).map(({ text }) => text)).toEqual([
      'Cannot reach http://localhost:3000. Check that Rezdesk is running there. Still trying.',
      'Working again.',
      'Back',
    ]);
  });

  test('when it has no sender scripts', async () => {
    const w = await attachGrid(t);
    for (const { name } of w.relay.scripts.slice(1)) w.relay.removeScript(name);
    expect((await w.nextMessage(w.operator)).text).toContain('Put four copies of the Rezdesk sender script');
  });

  test('by IM when its key is revoked, and then stays silent', async () => {
    const w = await attachGrid(t);
    await t.db.update(devices).set({ revoked_at: t.clock.now() });
    await queueIm(t.desk, { to: w.operator.uuid, text: 'Not for a revoked relay' });
    expect((await w.nextMessage(w.operator)).text).toMatch(/revoked\. Paste a new script/);
    const calls = w.calls.length;
    await w.runFor(5 * MINUTE);
    expect([w.calls.length, imsOf(w.operator)]).toEqual([calls, [w.relay.hoverText]]);
  });
});
