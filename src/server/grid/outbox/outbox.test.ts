import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '#contracts/platform/time.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { waitFor, type DeskEvent } from '#server/platform/desk/events.ts';
import { useDesk } from '#server/testing/desk.ts';
import { devices } from '../devices/schema.ts';
import { pairRelayByHand } from '../devices/testing/device.ts';
import { spendBudget } from './budget.ts';
import { askRelay, queueCode, queueIm } from './outbox.ts';
import { outbox } from './schema.ts';

const t = useDesk({ perTest: true });
const to = randomUUID();
const texts = (jobs: string[][]) => jobs.map((job) => job[3]!);

/** Starts a call, and returns once it is waiting for the clock. */
async function held<T>(call: () => Promise<T>) {
  const answer = t.clock.track(call);
  await t.clock.settle();
  return { answer };
}

test('codes go first, and expire in the queue', async () => {
  const relay = await pairRelayByHand(t);
  await queueIm(t.desk, { to, text: 'News' });
  await queueCode(t.desk, to, 'Stale code', MINUTE);
  await queueCode(t.desk, to, 'Fresh code', 10 * MINUTE);
  t.clock.advance(MINUTE);
  expect(texts(await relay.poll())).toEqual(['Fresh code', 'News']);
  await t.sweep();
  expect(await t.snapshot()).not.toContain('Stale code');
});

test('a sent job loses its text and link, is announced once, and is kept for 30 days', async () => {
  const relay = await pairRelayByHand(t);
  const onSent = { to: ['user:1' as const], message: { type: 'ticket', brandId: 1, ticketId: 2 } as const };
  const id = await queueIm(t.desk, { to, text: 'Marker', link: 'http://desk.test/marker', onSent });
  await relay.poll();
  const events: DeskEvent[] = [];
  t.desk.events.listen((event) => events.push(event));
  for (const _ of [1, 2]) await relay.poll({ results: [['sent', id]] });
  expect(events).toEqual([
    { type: 'job-done', jobId: id },
    { type: 'live', ...onSent },
  ]);
  expect(await t.snapshot()).not.toMatch(/marker/i);

  const sent_at = t.clock.now();
  t.clock.advance(30 * DAY);
  await t.sweep();
  expect(await t.db.select().from(outbox)).toMatchObject([{ state: 'sent', sent_at }]);
  t.clock.advance(14 * DAY);
  await t.sweep();
  expect(await t.db.$count(outbox)).toBe(0);
});

test('a job stays with its relay until that drops it or its lease ends', async () => {
  const [first, second] = [await pairRelayByHand(t), await pairRelayByHand(t)];
  const id = await queueIm(t.desk, { to, text: 'News' });
  await first.poll();
  expect(await first.poll({ holding: [id] })).toEqual([]);
  expect(await second.poll({ results: [['sent', id]] })).toEqual([]);
  expect(texts(await first.poll())).toEqual(['News']);
  t.clock.advance(MINUTE);
  expect(texts(await second.poll())).toEqual(['News']);
});

test.each([
  [to, ' '],
  ['no key', 'Sample Name'],
])('a look-up that the grid answers oddly is not found, and the relay carries on', async (uuid, name) => {
  const relay = await pairRelayByHand(t);
  const { answer } = await held(() => askRelay(t.desk, to));
  const [[, job]] = (await relay.poll()) as [[string, string]];
  await queueIm(t.desk, { to, text: 'News' });
  expect(texts(await relay.poll({ results: [['found', job, uuid, name]] }))).toEqual(['News']);
  expect(await answer).toEqual({ found: false });
});

test("a reply holds the longest IM, and no more than the relay's memory can take", async () => {
  const relay = await pairRelayByHand(t);
  for (const length of [341, 200]) await queueIm(t.desk, { to, text: '届'.repeat(length) });
  expect(texts(await relay.poll())).toEqual(['届'.repeat(341)]);
});

test('relays that poll at once never get the same job', async () => {
  const relays = [await pairRelayByHand(t), await pairRelayByHand(t), await pairRelayByHand(t)];
  for (let i = 0; i < 10; i++) await queueIm(t.desk, { to, text: String(i) });
  const jobs = await Promise.all(relays.map((relay) => relay.poll()));
  expect(texts(jobs.flat()).sort().join('')).toBe('0123456789');
});

test('a held poll ends with a new job, after 20 seconds, or when the desk stops', async () => {
  const relay = await pairRelayByHand(t);
  const abandoned = await held(() => relay.poll({ hold: 20 }));
  const newest = await held(() => relay.poll({ hold: 20 }));
  const id = await queueIm(t.desk, { to, text: 'News' });
  expect([await abandoned.answer, texts(await newest.answer)]).toEqual([[], ['News']]);

  const quiet = await held(() => relay.poll({ hold: 20, results: [['sent', id]] }));
  t.clock.advance(20 * SECOND);
  expect(await quiet.answer).toEqual([]);

  const last = await held(() => relay.poll({ hold: 20 }));
  await t.app.close();
  expect(await last.answer).toEqual([]);
});

test('a wait does not miss an event that comes while it is looking', async () => {
  const results = [undefined, 'answer'];
  const look = async () => (t.desk.events.emit({ type: 'job-queued' }), results.shift());
  expect(await waitFor(t.desk, { wakesOn: () => true, timeoutMs: MINUTE, look })).toBe('answer');
});

test('messages about one ticket become one IM with one link, after a second at most', async () => {
  const relay = await pairRelayByHand(t);
  const { answer } = await held(() => relay.poll({ hold: 20 }));
  const about = { to, mergeKey: 'ticket:1', link: 'http://desk.test/1' };
  await queueIm(t.desk, { ...about, text: 'A reply' });
  await t.clock.settle();
  t.clock.advance(SECOND - 1);
  await queueIm(t.desk, { ...about, text: 'Resolved' });
  await t.clock.settle();
  t.clock.advance(1);
  expect(await answer).toEqual([['im', '1,2', to, 'A reply\nResolved\nhttp://desk.test/1']]);
});

test('messages stay apart for another avatar or ticket, or when together they are too long', async () => {
  const relay = await pairRelayByHand(t);
  const messages = [
    { to, mergeKey: 'ticket:1', text: 'a'.repeat(600) },
    { to, mergeKey: 'ticket:1', text: 'b'.repeat(600) },
    { to, mergeKey: 'ticket:2', text: 'c' },
    { to: randomUUID(), mergeKey: 'ticket:2', text: 'd' },
  ];
  for (const message of messages) await queueIm(t.desk, message);
  t.clock.advance(SECOND);
  expect(texts(await relay.poll())).toEqual(messages.map(({ text }) => text));
});

test('an owner sends 2,000 IMs from a region in 30 minutes, and the last 200 only as codes', async () => {
  const relay = await pairRelayByHand(t);
  const twin = await pairRelayByHand(t, relay.owner);
  const [row] = await t.db.select().from(devices);
  await transact(t.desk, (tx) => spendBudget(tx, row!, { codes: 198, others: 1799 }));
  for (const text of ['IM 1', 'IM 2']) await queueIm(t.desk, { to, text });
  expect(texts(await twin.poll())).toEqual(['IM 1']);
  for (const text of ['Code 1', 'Code 2', 'Code 3']) await queueCode(t.desk, to, text, MINUTE);
  expect(texts(await relay.poll())).toEqual(['Code 1', 'Code 2']);

  await twin.poll({ results: [['sent', 1]] });
  t.clock.advance(30 * MINUTE - 1);
  expect(await relay.poll()).toEqual([]);
  t.clock.advance(1);
  expect(texts(await relay.poll())).toEqual(['IM 2']);
});

test("a brand with a long backlog leaves the budget's last 200 IMs to the others", async () => {
  const relay = await pairRelayByHand(t);
  const [row] = await t.db.select().from(devices);
  const now = t.clock.now();
  const sent = {
    kind: 'im',
    state: 'sent',
    sender: 1,
    created_at: now,
    sent_at: now,
    expires_at: now,
  } as const;
  await t.db.insert(outbox).values(Array.from({ length: 401 }, () => sent));
  await transact(t.desk, (tx) => spendBudget(tx, row!, { codes: 0, others: 1600 }));
  await queueIm(t.desk, { brandId: 1, to, text: 'Busy' });
  await queueIm(t.desk, { brandId: 2, to, text: 'Quiet' });
  expect(texts(await relay.poll())).toEqual(['Quiet']);
  t.clock.advance(HOUR);
  expect(texts(await relay.poll())).toContain('Busy');
});

test.each([1, 4])(
  'brands take turns after the codes, with a relay that takes %i at a time',
  async (capacity) => {
    const relay = await pairRelayByHand(t);
    const queue = async (brandId: number, ...all: string[]) => {
      for (const text of all) await queueIm(t.desk, { brandId, to, text });
    };
    const sent: string[] = [];
    let results: string[][] = [];
    const send = async (count: number) => {
      while (sent.length < count) {
        const jobs = await relay.poll({ want: capacity, results });
        results = jobs.map((job) => ['sent', job[1]!]);
        sent.push(...texts(jobs));
      }
      await relay.poll({ want: 0, results });
    };
    await queue(1, ...Array.from({ length: 50 }, (_, index) => `A${index}`));
    await send(4);
    await queue(2, 'B0', 'B1', 'B2');
    await queue(3, 'C0');
    await queueCode(t.desk, to, 'Code', MINUTE);
    await send(12);
    expect(sent.join(' ')).toBe('A0 A1 A2 A3 Code A4 B0 C0 A5 B1 A6 B2');
  },
);
