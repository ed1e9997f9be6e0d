import { ok } from 'node:assert/strict';
import pg from 'pg';
import { connectClient } from '#server/platform/database/postgres.ts';
import { OPERATIONS, TRIAL_MS, type Connection, type Operation, type Operations } from '../measure.ts';
import type { Workload } from '../workload.ts';
import type { LoadedBrand } from './load.ts';
import { deskOperations } from './operations.ts';
import { inProcess, pathOf } from './start.ts';

/** A reply can be sent only once, so there must be enough for a floor that is this many times quicker. */
const QUICKEST = 5;
const READS_MS = 2000;

/** The statements that one request caused. */
type Request = pg.QueryConfig[];

/** Listens to the driver, at the level that every kind of query passes. Returns the function that stops it. */
function overhear(heard: (statement: pg.QueryConfig) => void): () => void {
  const wire = pg.Connection.prototype;
  // oxlint-disable-next-line typescript/unbound-method -- Each is called with its connection.
  const { query, parse, bind } = wire;
  const texts = new Map<string, string>();
  wire.query = function (text): void {
    heard({ text });
    query.call(this, text);
  };
  wire.parse = function (statement, more): void {
    texts.set(statement.name ?? '', statement.text);
    parse.call(this, statement, more);
  };
  wire.bind = function (config, more): void {
    const name = config?.statement ?? '';
    heard({ name, text: texts.get(name) ?? '', values: config?.values });
    bind.call(this, config, more);
  };
  return () => void Object.assign(wire, { query, parse, bind });
}

async function record(owner: Connection, operations: Operations): Promise<Map<string, Request[]>> {
  const recorded = new Map<string, Request[]>();
  let request: Request = [];
  const stop = overhear((statement) => request.push(statement));
  for (const name of OPERATIONS) {
    const requests: Request[] = [];
    const end = performance.now() + (name === 'reply' ? QUICKEST * TRIAL_MS : READS_MS);
    while (performance.now() < end) {
      requests.push((request = []));
      await operations[name](owner);
    }
    recorded.set(name, requests);
  }
  request = [];
  stop();
  return recorded;
}

const UNPARSED = { getTypeParser: () => String };

function replay(client: pg.Client, name: string, requests: Request[] = []): Operation {
  let sent = 0;
  return async () => {
    ok(name !== 'reply' || sent < requests.length, 'The recorded replies have run out');
    for (const statement of requests[sent++ % requests.length] ?? [])
      await client.query({ ...statement, rowMode: 'array', types: UNPARSED });
  };
}

async function copyOf(url: string, name: string): Promise<string> {
  const client = await connectClient(url, 'copy');
  await client.query(`create database ${name} template ${client.database} strategy file_copy`);
  await client.end();
  return Object.assign(new URL(url), { pathname: name }).href;
}

/**
 * The desk's own statements, without the desk: they are recorded on one copy of its database, and sent again to
 * another, in which every new row therefore gets the same id. Call it while nothing is connected.
 */
export async function withFloor<T>(
  place: { folder: string; databaseUrl: string },
  brand: LoadedBrand,
  workload: Workload,
  work: (floor: Operations) => Promise<T>,
): Promise<T> {
  const copy = { ...place, databaseUrl: await copyOf(place.databaseUrl, 'recorded') };
  const recorded = await inProcess(copy, brand, (owner) =>
    record(owner, deskOperations(pathOf(brand), workload)),
  );
  const client = await connectClient(await copyOf(place.databaseUrl, 'floor'), 'floor');
  const floor = OPERATIONS.map((name) => [name, replay(client, name, recorded.get(name))]);
  return work(Object.fromEntries(floor) as Operations).finally(() => client.end());
}
