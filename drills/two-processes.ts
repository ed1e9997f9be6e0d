import assert from 'node:assert/strict';
import { randomBytes, randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { sql } from 'drizzle-orm';
import { LIVE_CLOSE } from '#contracts/platform/live.ts';
import { MINUTE } from '#contracts/platform/time.ts';
import { SAMPLE_STAFF } from '#sandbox/sample-data/staff.ts';
import { verifyArchive } from '#server/app/backups/read-archive.ts';
import { loadConfig } from '#server/platform/config.ts';
import { openBackupStore } from '#server/platform/storage/open.ts';
import { api } from './support/api.ts';
import { startBucket } from './support/bucket.ts';
import { assemble, backstage, logIn, populate, signInAtKiosk, type Cast } from './support/cast.ts';
import { DeskProcess } from './support/desk-process.ts';
import { runRelay, type Relay } from './support/relay.ts';
import { openSocket } from './support/socket.ts';
import { secondsSince, until, type Stage } from './support/stage.ts';
import { verifyWrites } from './support/verify.ts';
import { Workload } from './support/workload.ts';

type Pair = [DeskProcess, DeskProcess];

async function openTicket(base: string, cast: Cast): Promise<{ brandId: number; ticketId: number }> {
  const { brandId } = cast;
  const { ticket } = await api(base, 'POST /brands/:brandId/customer-tickets', {
    token: await signInAtKiosk(base, cast, randomUUID()),
    params: { brandId },
    body: { subject: 'Sample', description: 'Sample' },
  });
  return { brandId, ticketId: ticket.id };
}

async function crossEvents(stage: Stage, [one, other]: Pair, cast: Cast): Promise<void> {
  const params = await openTicket(one.url, cast);
  const manager = await logIn(one.url, 'manager');
  const far = await openSocket(stage, other.url, manager.token);
  const near = await openSocket(stage, one.url, cast.token);
  // Events keep their order, so after this none is left over from the ticket's opening.
  near.send({ type: 'presence', ...params, state: 'typing' });
  await far.next('presence');

  const times: number[] = [];
  while (times.length < (stage.isShort ? 10 : 200)) {
    const start = performance.now();
    const heard = far.next('ticket').then((message) => (times.push(performance.now() - start), message));
    await api(one.url, 'POST /brands/:brandId/tickets/:ticketId/replies', {
      ...cast,
      params,
      body: { message: 'Sample' },
    });
    assert.deepEqual(await heard, { type: 'ticket', ...params });
  }
  const at = (share: number): string =>
    `${times.sort((a, b) => a - b)[Math.ceil(times.length * share) - 1]?.toFixed(0)} ms`;
  console.log(
    `${times.length} replies sent to one reached a socket on the other: median ${at(0.5)}, p95 ${at(0.95)}.`,
  );

  await api(one.url, 'POST /logout', manager);
  assert.equal(await until('logging out closes the far socket', far.closeCode), LIVE_CLOSE.sessionEnded);
  console.log('Presence crossed too, and logging out on one closed the socket on the other.');
}

async function shareAttempts(pair: Pair): Promise<void> {
  const { name = '', password = '' } = SAMPLE_STAFF.at(-1) ?? {};
  const tryLogin = ({ url }: DeskProcess, given: string): Promise<unknown> =>
    api(url, 'POST /login', { body: { avatarName: name, password: given } });
  for (const desk of [...pair, ...pair, pair[0]]) await assert.rejects(tryLogin(desk, 'wrong'));
  await assert.rejects(tryLogin(pair[1], password), /locked|too many/i);
  console.log('Five wrong passwords, spread over both, locked the login on both.');
}

/** Makes tickets due for closing, and starts both processes at once, as each sweeps when it starts. */
async function sweepTogether(pair: Pair, cast: Cast, relays: Relay[]): Promise<void> {
  const due = await Promise.all(Array.from({ length: 20 }, () => openTicket(pair[0].url, cast)));
  const ids = due.map(({ ticketId }) => ticketId);
  await Promise.all(pair.map((desk) => desk.stop()));
  await backstage(pair[0], ({ db }) =>
    db.execute(
      sql`update tickets set status = 'resolved', updated_at = now() - interval '8 days' where id in ${ids}`,
    ),
  );
  await Promise.all(pair.map((desk) => desk.start()));
  const closings = (id: number): number =>
    relays
      .flatMap(({ sent }) => sent)
      .filter(({ text }) => text.includes('Closed') && text.match(/#(\d+)/)?.[1] === String(id))
      .flatMap(({ jobs }) => jobs).length;
  await until('the sweep has closed them', () => ids.every(closings));
  await until(
    'the outbox is empty',
    async () => (await api(pair[0].url, 'GET /operator/health', cast)).outbox.queued === 0,
  );
  assert.deepEqual(
    ids.map(closings),
    ids.map(() => 1),
  );
  console.log(`Started together, they closed ${ids.length} due tickets, with one IM for each.`);
}

async function backUpToBucket([one, other]: Pair, cast: Cast): Promise<void> {
  await api(one.url, 'POST /operator/backups', cast);
  const { backups } = await until('the backup is made', async () => {
    const state = await api(other.url, 'GET /operator/backups', cast);
    return state.under_way ? undefined : state;
  });
  assert.equal(backups.length, 1);
  const [store, path] = [await openBackupStore(loadConfig(one.env)), join(one.env.DATA_DIR, 'copy')];
  await writeFile(path, await store.read(backups[0]?.name ?? ''));
  await verifyArchive(path);
  const large = randomBytes(20_000_000);
  await writeFile(path, large);
  await store.putFile('large', path);
  assert(large.equals(await buffer(await store.read('large'))), 'A file of several parts came back changed');
  console.log('A backup asked of one was made once, and is sound in the bucket.');
}

const sweepsOf = (pair: Pair, since = 0): { began: number; ended: number }[] =>
  pair
    .flatMap(({ log }) => log)
    .flatMap(({ job, began = 0, ended }) =>
      job === 'sweeps' && ended && began > since ? [{ began, ended }] : [],
    )
    .sort((a, b) => a.began - b.began);

async function killOne(stage: Stage, pair: Pair, cast: Cast, relays: Relay[]): Promise<void> {
  const [one, other] = pair;
  if (!stage.isShort) {
    const since = Date.now();
    await until('two minutes have been swept', () => sweepsOf(pair, since).length >= 2);
    const minutes = sweepsOf(pair, since).map(({ began }) => Math.floor(began / MINUTE));
    assert.equal(new Set(minutes).size, minutes.length, 'A minute was swept twice');
  }
  const workload = new Workload(cast, () => stage.dice.pick(pair).url);
  await until('both are busy', () => workload.writes.length > (stage.isShort ? 20 : 200));
  const page = await openSocket(stage, other.url, cast.token);
  await until('a write is under way', () => workload.inFlight);
  await one.stop('SIGKILL');
  const [killedAt, killedOn] = [performance.now(), Date.now()];
  await workload.isServed();
  if (!stage.isShort) {
    assert.equal(await until("the survivor's pages are told to reload", page.closeCode), 1012);
    console.log(`The survivor's pages were told to reload ${secondsSince(killedAt)} after the kill.`);
  }
  console.log(`With one killed under load:\n  ${await verifyWrites(other, cast, workload, relays)}`);
  if (!stage.isShort) await until('the survivor sweeps', () => sweepsOf(pair, killedOn).length);
  const sweeps = sweepsOf(pair);
  assert(
    sweeps.length > 0 && sweeps.every(({ began }, index) => began >= (sweeps[index - 1]?.ended ?? 0)),
    'Sweeps overlapped',
  );
  console.log(`Of ${sweeps.length} sweeps, none overlapped another.`);
}

/** Two processes with a folder each, one PostgreSQL server, one bucket and two relays. */
export async function twoProcesses(stage: Stage): Promise<void> {
  const [bucket, cluster] = await Promise.all([startBucket(stage), stage.postgres()]);
  const settings = { ...bucket, DATABASE_URL: await cluster.createDatabase('desk'), LOG_LEVEL: 'debug' };
  const one = await DeskProcess.create(stage, settings);
  const pair: Pair = [one, await DeskProcess.create(stage, { ...settings, PUBLIC_URL: one.url })];
  await Promise.all(pair.map((desk) => desk.start()));
  console.log('Both started at once on an empty database.');
  await populate(one);
  const cast = await assemble(one.url);
  const devices = [await cast.pair('relay'), await cast.pair('relay')];

  await crossEvents(stage, pair, cast);
  await shareAttempts(pair);
  const relays = devices.map((device) => runRelay(device, () => stage.dice.pick(pair).url));
  for (const { stop } of relays) stage.defer(stop);
  await sweepTogether(pair, cast, relays);
  await backUpToBucket(pair, cast);
  await killOne(stage, pair, cast, relays);
  assert.deepEqual(
    pair.flatMap(({ log }) => log.filter(({ level }) => level >= 50)),
    [],
  );
}
