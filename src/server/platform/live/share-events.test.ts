import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ManualClock } from '#server/testing/clock.ts';
import { createOnServer } from '#server/testing/database.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeUser } from '#server/testing/factories.ts';
import { openSocket } from '#server/testing/socket.ts';
import { LISTENER_NAME } from '../database/engine.ts';
import { openBroadcast } from '../database/notify.ts';
import { createEvents, type DeskEvent } from '../desk/events.ts';
import { createLog } from '../log.ts';
import { shareEvents } from './share-events.ts';

const soon = { timeout: 20_000 };
const newDatabase = () => createOnServer(process.env.TEST_DATABASE_URL!, 'events');

async function startProcess(url: string) {
  const clock = new ManualClock();
  const events = createEvents((error) => expect.unreachable(String(error)));
  const heard: DeskEvent[] = [];
  events.listen((event) => heard.push(event));
  const stop = await shareEvents({ events, clock, log: createLog('silent') }, url);
  onTestFinished(stop);
  return { clock, events, heard, stop };
}

describe.runIf(process.env.TEST_DATABASE_URL)('processes on one PostgreSQL server', () => {
  test('hear each event once and in order, whatever its size, and keep their own stopping to themselves', async () => {
    const url = await newDatabase();
    const [one, other] = [await startProcess(url), await startProcess(url)];
    const sent: DeskEvent[] = [
      { type: 'job-queued' },
      { type: 'sessions-ended', sessions: ['😀'.repeat(9000), 'ドレス\\"'.repeat(5000)] },
      { type: 'job-done', jobId: 7 },
    ];
    one.events.emit({ type: 'stopping' });
    for (const event of sent) one.events.emit(event);
    await expect.poll(() => other.heard, soon).toEqual(sent);
    other.events.emit({ type: 'job-done', jobId: 8 });
    await expect.poll(() => one.heard.slice(1), soon).toEqual([...sent, { type: 'job-done', jobId: 8 }]);
  });

  test('are all told when one has lost its connection, and hear each other again', async () => {
    const url = await newDatabase();
    const [one, other] = [await startProcess(url), await startProcess(url)];
    const admin = new pg.Client(url);
    await admin.connect();
    await admin.query(
      `select pg_terminate_backend(min(pid)) from pg_stat_activity
        where application_name = $1 and datname = current_database()`,
      [LISTENER_NAME],
    );
    await admin.end();
    await expect
      .poll(() => [...one.heard, ...other.heard], soon)
      .toEqual(Array(2).fill({ type: 'events-missed' }));
    other.events.emit({ type: 'job-queued' });
    await expect.poll(() => one.heard.at(-1), soon).toEqual({ type: 'job-queued' });
  });

  test.each([
    [false, [{ type: 'events-missed' }]],
    [true, []],
  ])('when one falls silent (it said goodbye: %s), the other hears %j', async (isLast, expected) => {
    const url = await newDatabase();
    const survivor = await startProcess(url);
    const other = await openBroadcast(url, { onText() {}, onLost() {}, onReconnect() {} });
    await other.send('not a batch');
    await other.send(JSON.stringify({ from: 'other', events: [{ type: 'job-queued' }], isLast }));
    await other.close();
    await expect.poll(() => survivor.heard.length, soon).toBe(1);
    survivor.clock.advance(30_000);
    expect(survivor.heard.slice(1)).toEqual(expected);
  });
});

describe('a desk that may have missed events', () => {
  const t = useDesk();

  test('has its pages connect again', async () => {
    const socket = await openSocket(t, (await makeUser(t)).token);
    t.desk.events.emit({ type: 'events-missed' });
    expect(await socket.closeCode).toBe(1012);
  });
});
