import { randomUUID } from 'node:crypto';
import { Client } from 'undici';
import type { Method } from '#contracts/platform/route.ts';

const CONNECTIONS = 16;
const WARM_UP_MS = 2000;
const PHASE_MS = 4000;
const MIN_SAMPLES = 100;
const TURNS = 10;
/** How long an operation is repeated at one connection. */
export const TRIAL_MS = WARM_UP_MS + PHASE_MS;

export interface Figures {
  p50: number;
  p99: number;
  rps: number;
  /** The p50 of its statements alone. */
  floor?: number;
}

/** One signed-in connection. Any answer but a success is thrown. */
export interface Connection {
  call: <Body>(method: Method, path: string, body?: object) => Promise<Body>;
  close: () => Promise<void>;
}

/** Makes its requests, and throws unless the answers are right. */
export type Operation = (connection: Connection) => Promise<void>;

export function connect(origin: string, signIn: (path: string) => Record<string, string>): Connection {
  const client = new Client(origin);
  return {
    async call<Body>(method: Method, path: string, body?: object): Promise<Body> {
      const headers = { accept: 'application/json', 'content-type': 'application/json', ...signIn(path) };
      // The web app sends a key with every write, which costs the desk two more statements.
      const write = body && {
        body: JSON.stringify(body),
        headers: { ...headers, 'idempotency-key': randomUUID() },
      };
      const answer = await client.request({ method, path, headers, ...write });
      const text = await answer.body.text();
      if (answer.statusCode >= 300)
        throw new Error(`${method} ${path} answered ${answer.statusCode}: ${text}`);
      return JSON.parse(text) as Body;
    },
    close: () => client.close(),
  };
}

export const rounded = (value: number): number => Math.round(value * 100) / 100;

export function percentiles(times: number[]): Omit<Figures, 'rps'> {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number => rounded(sorted[Math.ceil(sorted.length * share) - 1] ?? Number.NaN);
  return { p50: at(0.5), p99: at(0.99) };
}

async function repeat(once: () => Promise<void>, ms: number, atLeast = 1): Promise<number[]> {
  const times: number[] = [];
  const end = performance.now() + ms;
  while (times.length < atLeast || performance.now() < end) {
    const start = performance.now();
    await once();
    times.push(performance.now() - start);
  }
  return times;
}

type Open = () => Connection | Promise<Connection>;

type Latency = Omit<Figures, 'rps'>;

/** A shared machine's speed drifts from minute to minute, so systems that are compared take short turns. */
export async function inTurns(trials: { open: Open; operation: Operation }[]): Promise<Latency[]> {
  const runs: { once: () => Promise<void>; close: () => Promise<void>; times: number[] }[] = [];
  for (const { open, operation } of trials) {
    const connection = await open();
    const once = (): Promise<void> => operation(connection);
    await repeat(once, WARM_UP_MS);
    runs.push({ once, close: connection.close, times: [] });
  }
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { once, times } of runs)
      times.push(...(await repeat(once, PHASE_MS / TURNS, MIN_SAMPLES / TURNS)));
  }
  await Promise.all(runs.map(({ close }) => close()));
  return runs.map(({ times }) => percentiles(times));
}

export async function measureLatency(open: Open, operation: Operation): Promise<Latency | undefined> {
  return (await inTurns([{ open, operation }]))[0];
}

async function measureThroughput(open: Open, operation: Operation): Promise<number> {
  const connections = await Promise.all(Array.from({ length: CONNECTIONS }, async () => open()));
  const all = (ms: number): Promise<number[][]> =>
    Promise.all(connections.map((connection) => repeat(() => operation(connection), ms)));
  await all(WARM_UP_MS);
  const start = performance.now();
  const done = (await all(PHASE_MS)).flat().length;
  const rps = rounded((done * 1000) / (performance.now() - start));
  await Promise.all(connections.map(({ close }) => close()));
  return rps;
}

/** In this order: replies come last, because they change which tickets hold a word. */
export const OPERATIONS = ['list', 'detail', 'search_rare', 'search_common', 'reply'] as const;
export type Operations = Record<(typeof OPERATIONS)[number], Operation>;
export type Results = Record<keyof Operations, Figures>;

/** A system that is loaded and running. */
export interface Subject {
  open: Open;
  operations: Operations;
  floor?: Operations;
}

/** Measures a system, beside whichever others are in the run. */
export type Measure = (subject: Subject) => Promise<Results>;

/** The results are in the order of `subjects`. */
export async function measureAll(subjects: Subject[]): Promise<Results[]> {
  const results: Partial<Results>[] = subjects.map(() => ({}));
  for (const name of OPERATIONS) {
    const trials = subjects.map(({ open, operations }) => ({ open, operation: operations[name] }));
    const rates: number[] = [];
    for (const { open, operation } of trials) rates.push(await measureThroughput(open, operation));
    const floors = subjects.flatMap(({ open, floor }) => (floor ? { open, operation: floor[name] } : []));
    const latencies = await inTurns([...trials, ...floors]);
    const ofFloors = latencies.splice(trials.length);
    for (const [at, latency] of latencies.entries()) {
      const floor = subjects[at]?.floor && { floor: ofFloors.shift()?.p50 };
      Object.assign(results[at] ?? {}, { [name]: { ...latency, rps: rates[at], ...floor } });
    }
  }
  return results as Results[];
}
