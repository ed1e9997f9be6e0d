import assert from 'node:assert/strict';
import { cp, copyFile, open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { networkTo } from '#sandbox/demo/network.ts';
import { Grid } from '#sandbox/grid/grid.ts';
import { listTables, nameOf } from '#server/app/backups/catalogue.ts';
import { systemClock } from '#server/platform/clock.ts';
import { loadConfig } from '#server/platform/config.ts';
import { sha256 } from '#server/platform/crypto.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { api, download } from './support/api.ts';
import { assemble, backstage, logIn, populate, type Cast } from './support/cast.ts';
import { DeskProcess } from './support/desk-process.ts';
import { inflate } from './support/inflate.ts';
import { secondsSince, until, type Stage } from './support/stage.ts';
import { balanceAtTerminal, requireHealthy } from './support/verify.ts';
import { Workload } from './support/workload.ts';

/** What a restore resets on purpose, and what a running desk changes by itself. */
const UNCOMPARED = ['settings', 'terminal_marks'];

async function digestTables({ db }: Desk): Promise<Record<string, unknown>> {
  const digests: Record<string, unknown> = {};
  for (const { name } of (await listTables(db)).filter((table) => !UNCOMPARED.includes(table.name))) {
    const { rows } = await db.execute(
      sql`select count(*)::int as count, sum(('x' || left(md5(t::text), 15))::bit(60)::bigint)::text as sum from ${nameOf(name)} t`,
    );
    digests[name] = rows;
  }
  return digests;
}

/** What staff see, through a session from before the move. */
async function look(base: string, { token, brandId }: Cast): Promise<unknown[]> {
  const { tickets } = await api(base, 'GET /brands/:brandId/tickets', {
    token,
    params: { brandId },
    query: { limit: 100, search: 'Sample' },
  });
  const seen: unknown[] = [
    await api(base, 'GET /wallet/balance', { token }),
    await api(base, 'GET /wallet/transaction-history', { token }),
    (await api(base, 'GET /operator/objects', { token })).objects.map(({ id, kind }) => [id, kind]),
  ];
  assert(tickets.some(({ files }) => files.length > 0));
  for (const { id } of tickets) {
    const call = { token, params: { brandId, ticketId: id } };
    const { ticket } = await api(base, 'GET /brands/:brandId/tickets/:ticketId', call);
    const { replies } = await api(base, 'GET /brands/:brandId/tickets/:ticketId/replies', call);
    for (const { body, created_at, files } of [ticket, ...replies]) {
      seen.push([
        id,
        body,
        created_at,
        await Promise.all(files.map(async ({ url }) => sha256(await download(base + url)))),
      ]);
    }
  }
  return seen;
}

async function refuseDamaged(target: DeskProcess, archive: string): Promise<void> {
  const damaged = `${archive}.damaged`;
  await copyFile(archive, damaged);
  const file = await open(damaged, 'r+');
  await file.write('?', 520).finally(() => file.close());
  assert.match((await target.command('restore', damaged)).output, /is damaged/);
  assert.deepEqual(await readdir(target.env.DATA_DIR), []);
}

/** The real terminal script, on a simulated grid that outlives both desks. */
async function rezTerminal(
  stage: Stage,
  desk: DeskProcess,
  cast: Cast,
): Promise<{ payer: string; pay: (amount: number) => void; touch: () => void }> {
  const leaving = new AbortController();
  const grid = new Grid({
    clock: systemClock,
    network: networkTo(loadConfig(desk.env), leaving.signal),
    onFault: assert.fail,
  });
  const payer = grid.addAvatar('Sample Payer');
  const terminal = grid.rez({ name: 'Terminal', owner: grid.addAvatar('Sample Owner', cast.uuid).uuid });
  stage.defer(() => (leaving.abort(), grid.remove(terminal)));
  const { scripts } = await api(desk.url, 'POST /operator/objects', { ...cast, body: { kind: 'terminal' } });
  terminal.saveScript('Terminal', scripts[0]?.script ?? '');
  await until('the terminal opens', () => terminal.hoverText);
  return {
    payer: payer.uuid,
    pay: (amount) => terminal.pay(payer, amount),
    touch: () => terminal.touch(payer),
  };
}

/** A place for an archive, beside a copy of the desk's record of withdrawals. */
async function besideRecordOf(stage: Stage, { env }: DeskProcess): Promise<string> {
  const folder = await stage.folder();
  await cp(join(env.DATA_DIR, 'backups'), folder, { recursive: true });
  return join(folder, 'desk.tar');
}

/** Compares a stopped desk, table by table, with its copy on PostgreSQL and with that copy's own copy. */
async function compareCopies(stage: Stage, source: DeskProcess, DATABASE_URL: string): Promise<void> {
  const digests = await backstage(source, digestTables);
  async function copy(from: DeskProcess, env?: Record<string, string>): Promise<DeskProcess> {
    const [to, archive] = [await DeskProcess.create(stage, env), await besideRecordOf(stage, source)];
    console.log(
      `From ${from.env.DATABASE_URL ? 'PostgreSQL' : 'the stopped desk'}: ${await from.run('backup', archive)}`,
    );
    const start = performance.now();
    await to.run('restore', archive);
    const engine = env ? 'PostgreSQL' : 'the embedded database';
    console.log(`That restored on ${engine} in ${secondsSince(start)}.`);
    assert.deepEqual(await backstage(to, digestTables), digests);
    console.log(`The ${Object.keys(digests).length} tables compared are the same there as in the source.`);
    return to;
  }
  const onPostgres = await copy(source, { DATABASE_URL });
  if (!stage.isShort) await copy(onPostgres);
}

/** Backs up a running embedded desk, takes more payments, loses the desk, and restores it on PostgreSQL. */
export async function move(stage: Stage): Promise<void> {
  const old = await DeskProcess.create(stage);
  await populate(old);
  if (!stage.isShort) await backstage(old, (desk) => inflate(desk, 50_000));
  await old.start();
  const cast = await assemble(old.url);
  const relay = await cast.pair('relay');
  const workload = new Workload(cast, () => old.url);
  await until('there are tickets with images', () => workload.writes.length > (stage.isShort ? 20 : 300));
  await workload.stop();
  const terminal = await rezTerminal(stage, old, cast);
  const balance = (): Promise<number> => balanceAtTerminal(old.url, cast, terminal.payer);
  terminal.pay(1000);
  await until('the first payment is credited', async () => (await balance()) === 1000);

  const before = await look(old.url, cast);
  const archive = await besideRecordOf(stage, old);
  let start = performance.now();
  console.log(`${await old.run('backup', archive)} In all, ${secondsSince(start)}.`);
  for (let count = 0; count < 12; count++) terminal.pay(10);
  await until('the later payments are credited', async () => (await balance()) === 1120);
  await old.stop('SIGKILL');

  const cluster = await stage.postgres();
  const moved = await DeskProcess.create(stage, {
    PORT: old.env.PORT ?? '',
    DATABASE_URL: await cluster.createDatabase('desk'),
  });
  await refuseDamaged(moved, archive);
  start = performance.now();
  console.log(`${await moved.run('restore', archive)} In all, ${secondsSince(start)}.`);
  if (!stage.isShort) assert.match((await moved.command('restore', archive)).output, /has data already/);
  await compareCopies(stage, old, await cluster.createDatabase('copy'));

  await moved.start();
  assert.match((await moved.command('restore', archive)).output, /A desk is running/);
  assert.deepEqual(await look(moved.url, cast), before);
  await logIn(moved.url, 'manager');
  await cast.kiosk.call(moved.url, 'report');
  await relay.call(moved.url, 'poll', [['want', 0, 0], ['holding']]);
  console.log(
    `${before.length - 3} messages with their images, the balances, a session, a password and the objects' keys are the same.`,
  );

  terminal.touch();
  await until('the terminal has reported again', async () => (await balance()) >= 1120);
  terminal.pay(1);
  await until('a new payment is credited', async () => (await balance()) > 1120);
  assert.equal(await balance(), 1121);
  await requireHealthy(moved);
  console.log(
    'The 12 payments made after the backup came back from the terminal, once. The ledger balances.',
  );
}
