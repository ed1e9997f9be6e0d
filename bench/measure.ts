import { randomUUID } from 'node:crypto';
import { Client } from 'undici';

const CONNECTIONS = 16;
const WARM_UP_MS = 2000;
const PHASE_MS = 4000;
const MIN_SAMPLES = 100;

export interface Figures {
  p50: number;
  p99: number;
  rps: number;
}

/** One signed-in connection. Any answer but a success is thrown. */
export interface Connection {
  call: <Body>(method: 'GET' | 'POST', path: string, body?: object) => Promise<Body>;
  close: () => Promise<void>;
}

/** Makes its requests, and throws unless the answers are right. */
export type Operation = (connection: Connection) => Promise<void>;

export function connect(origin: string, signIn: Record<string, string>): Connection {
  const client = new Client(origin);
  const headers = { accept: 'application/json', 'content-type': 'application/json', ...signIn };
  return {
    async call<Body>(method: 'GET' | 'POST', path: string, body?: object): Promise<Body> {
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

export async function measureLatency(open: Open, operation: Operation): Promise<Omit<Figures, 'rps'>> {
  const connection = await open();
  await repeat(() => operation(connection), WARM_UP_MS);
  const times = await repeat(() => operation(connection), PHASE_MS, MIN_SAMPLES);
  await connection.close();
  return percentiles(times);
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

export async function measureAll(open: Open, operations: Operations): Promise<Results> {
  const results: Partial<Results> = {};
  for (const name of OPERATIONS) {
    const rps = await measureThroughput(open, operations[name]);
    results[name] = { ...(await measureLatency(open, operations[name])), rps };
  }
  return results as Results;
}
