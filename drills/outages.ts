import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '#contracts/platform/time.ts';
import { send } from './support/api.ts';
import { startBucket } from './support/bucket.ts';
import { openForBusiness } from './support/cast.ts';
import { DeskProcess } from './support/desk-process.ts';
import { freePort, secondsSince, until, type Stage } from './support/stage.ts';
import { verifyWrites } from './support/verify.ts';
import { Workload } from './support/workload.ts';

interface Outage {
  name: string;
  /** The codes that callers may get meanwhile. They must get the first. */
  codes: [string, ...string[]];
  begin: () => unknown;
  end: () => unknown;
}

/** From now on, the system refuses whatever this process writes to any file. */
function refusingDisk(desk: DeskProcess, codes: Outage['codes']): Outage {
  const limit = (bytes: string): unknown =>
    execFileSync('prlimit', [`--pid=${desk.pid}`, `--fsize=${bytes}:`]);
  return { name: 'The disk refuses writes', codes, begin: () => limit('0'), end: () => limit('unlimited') };
}

/** Stands between the desk and its bucket. */
async function startGate(stage: Stage, endpoint: string): Promise<{ S3_ENDPOINT: string; faults: Outage[] }> {
  let state: 'open' | 'refusing' | 'dead' = 'open';
  const gate = createServer((from, to) => {
    if (state === 'dead') return void from.socket.destroy();
    if (state === 'refusing' && from.method !== 'GET') {
      return void to
        .writeHead(403)
        .end('<Error><Code>AccessDenied</Code><Message>Access Denied</Message></Error>');
    }
    const onward = request(endpoint + from.url, { method: from.method, headers: from.headers });
    from.pipe(onward).on('error', () => to.destroy());
    onward.on('response', (answer) => answer.pipe(to.writeHead(answer.statusCode ?? 502, answer.headers)));
  });
  const port = await freePort();
  await once(gate.listen(port, '127.0.0.1'), 'listening');
  stage.defer(() => gate.close().closeAllConnections());
  const fault = (name: string, as: typeof state): Outage => ({
    name,
    codes: ['storage_unavailable'],
    begin: () => (state = as),
    end: () => (state = 'open'),
  });
  const faults = [
    fault('The bucket refuses writes', 'refusing'),
    fault('The bucket drops connections', 'dead'),
  ];
  return { S3_ENDPOINT: `http://127.0.0.1:${port}`, faults };
}

async function endure(stage: Stage, title: string, desk: DeskProcess, faults: Outage[]): Promise<void> {
  const { cast, relay } = await openForBusiness(stage, desk);
  const { pid } = desk;
  const workload = new Workload(cast, () => desk.url);
  console.log(title);

  for (const { name, codes, begin, end } of faults) {
    const recoveries: number[] = [];
    let refusals = 0;
    while (recoveries.length < (stage.isShort ? 1 : 5)) {
      await workload.isServed();
      workload.failures.clear();
      await begin();
      await until(`callers get ${codes[0]}`, () => workload.failures.has(codes[0]));
      if (!stage.isShort) await sleep(stage.dice.below(2 * SECOND));
      await end();
      const ended = performance.now();
      await workload.isServed();
      recoveries.push(performance.now() - ended);
      await send(`${desk.url}/healthz`);
      assert.deepEqual(
        [...workload.failures.keys()].filter((code) => !codes.includes(code)),
        [],
        name,
      );
      for (const count of workload.failures.values()) refusals += count;
    }
    const slowest = secondsSince(performance.now() - Math.max(...recoveries));
    console.log(`  ${name}, ${recoveries.length}×: ${refusals} clear 503s, and back within ${slowest}.`);
  }
  assert.equal(desk.pid, pid);
  console.log(`  ${await verifyWrites(desk, cast, workload, [relay])}`);
  await relay.stop();
  await desk.stop();
}

/** Takes the database, the disk and the bucket away from a desk under load, which must never be restarted. */
export async function outages(stage: Stage): Promise<void> {
  const starting = startBucket(stage);
  const embedded = await DeskProcess.create(stage);
  await endure(stage, 'Embedded, with files on disk:', embedded, [
    refusingDisk(embedded, ['database_unavailable', 'storage_unavailable']),
  ]);

  const cluster = await stage.postgres();
  const stopped = (name: string, mode: 'fast' | 'immediate'): Outage => ({
    name,
    codes: ['database_unavailable'],
    begin: () => cluster.halt(mode),
    end: () => cluster.resume(),
  });
  if (!stage.isShort) {
    const onDisk = await DeskProcess.create(stage, { DATABASE_URL: await cluster.createDatabase('disk') });
    await endure(stage, 'PostgreSQL, with files on disk:', onDisk, [
      refusingDisk(onDisk, ['storage_unavailable']),
    ]);
  }

  const bucket = await starting;
  const { S3_ENDPOINT, faults } = await startGate(stage, bucket.S3_ENDPOINT);
  const settings = { ...bucket, S3_ENDPOINT, DATABASE_URL: await cluster.createDatabase('bucket') };
  await endure(stage, 'PostgreSQL, with files in a bucket:', await DeskProcess.create(stage, settings), [
    stopped('PostgreSQL restarts', 'fast'),
    stopped('PostgreSQL crashes', 'immediate'),
    ...faults,
  ]);
}
