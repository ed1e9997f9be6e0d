import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '#contracts/platform/time.ts';
import { startPostgres, type Cluster } from '../../scripts/lib/postgres.js';
import { Dice } from './dice.ts';

/** One run of a drill, and everything that it must clear away. */
export class Stage {
  readonly dice: Dice;
  private readonly cleanups: (() => unknown)[] = [];

  constructor(
    readonly isShort: boolean,
    seed: string,
    /** SeaweedFS's command. */
    readonly weed: string,
  ) {
    this.dice = new Dice(seed);
  }

  defer(cleanup: () => unknown): void {
    this.cleanups.push(cleanup);
  }

  async clear(): Promise<void> {
    for (const cleanup of this.cleanups.splice(0).toReversed()) {
      await Promise.resolve().then(cleanup).catch(console.error);
    }
  }

  async folder(): Promise<string> {
    const path = await mkdtemp(join(tmpdir(), 'rezdesk-drill-'));
    this.defer(() => rm(path, { recursive: true, force: true }));
    return path;
  }

  async postgres(): Promise<Cluster> {
    const cluster = await startPostgres();
    this.defer(() => cluster.stop());
    return cluster;
  }

  /** The settings of a desk on each engine in turn. What it starts is cleared before the next. */
  async onEachEngine(
    work: (engine: string, settings: Record<string, string>) => Promise<void>,
  ): Promise<void> {
    await work('embedded', {});
    await this.clear();
    await work('PostgreSQL', { DATABASE_URL: await (await this.postgres()).createDatabase('desk') });
  }
}

const given = new Set<number>();

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  if (given.has(port)) return freePort();
  given.add(port);
  return port;
}

/** Waits until `look` gives something, and fails with `what` if it never does. */
export async function until<T>(
  what: string,
  look: () => T | Promise<T>,
  limit = 5 * MINUTE,
): Promise<NonNullable<T>> {
  for (const end = Date.now() + limit; Date.now() < end; await sleep(20)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting until ${what}`);
}

export const secondsSince = (start: number): string => `${((performance.now() - start) / 1000).toFixed(1)} s`;
