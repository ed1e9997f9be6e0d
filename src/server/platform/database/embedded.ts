import { existsSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { btree_gin } from '@electric-sql/pglite/contrib/btree_gin';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { lockDirectory } from './directory-lock.ts';
import { DurableFS } from './durable-fs.ts';
import type { Engine } from './engine.ts';
import { FailFastPGlite } from './fail-fast-pglite.ts';
import { GivingWayPool } from './giving-way.ts';
import { PgliteSocket } from './pglite-socket.ts';
import { createPool, databaseOn } from './pool.ts';
import { restarting, type Instance } from './restarting.ts';

// By default V8 optimises much of PostgreSQL's start-up code in the background, which slows the start by a second
// on two cores. With this budget it optimises only what keeps running.
setFlagsFromString('--wasm-tiering-budget=50000000');

/** PGlite's defaults, without the `-F` that switches fsync off. */
const DURABLE_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  '-c',
  'wal_sync_method=fsync',
];

const RECOVERY_BYTES = 20 * 1024 * 1024;

async function startClient(options: PGliteOptions): Promise<FailFastPGlite> {
  const client = new FailFastPGlite({ ...options, extensions: { btree_gin } });
  await client.waitReady;
  // Everyone waits while an index merges its pending list, so that is kept short.
  await client.exec(`set timezone = 'UTC'; set gin_pending_list_limit = '128kB'`);
  return client;
}

/** An embedded database that is not on disk. */
export async function startPglite(options: PGliteOptions): Promise<Engine> {
  const client = await startClient(options);
  return engineOn({ alive: async () => client, close: () => client.close() });
}

function engineOn({ alive, close }: Instance): Engine {
  const stream = (): PgliteSocket => new PgliteSocket(alive);
  const pool = createPool(
    { stream, user: 'postgres', ssl: false, max: 1, idleTimeoutMillis: 0 },
    GivingWayPool,
  );
  const underWay = new Set<string>();
  return {
    db: databaseOn(pool),
    query: (text, values) => pool.query(text, values),
    async alone(name, work) {
      if (underWay.has(name)) return;
      underWay.add(name);
      await work().finally(() => underWay.delete(name));
    },
    async maintain() {
      const { rows } = await pool.query<{ name: string }>(
        `select oid::regclass::text as name from pg_class where relkind = 'r' and relpersistence = 'p'`,
      );
      for (const { name } of rows) await pool.query(`vacuum analyze ${name}`);
      await pool.query('checkpoint');
    },
    close: () => pool.end().finally(close),
  };
}

/** Builds the empty database aside, so that a first start that is interrupted leaves no half of one. */
async function createCluster(path: string): Promise<void> {
  const draft = `${path}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create({ fs: new NodeFS(draft) })).close();
  await rename(draft, path);
}

/** Recovery writes, and may begin a new segment of the log. */
async function requireRoom(dataDir: string): Promise<void> {
  const path = join(dataDir, 'room.tmp');
  await writeFile(path, Buffer.alloc(RECOVERY_BYTES), { flush: true }).finally(() =>
    rm(path, { force: true }),
  );
}

export async function openEmbedded(dataDir: string): Promise<Engine> {
  const { release, onCommand } = await lockDirectory(dataDir);
  try {
    const path = join(dataDir, 'database');
    if (!existsSync(path)) await createCluster(path);
    const start = (): Promise<FailFastPGlite> =>
      startClient({ fs: new DurableFS(path), startParams: DURABLE_PARAMS });
    const engine = engineOn(restarting(await start(), () => requireRoom(dataDir).then(start)));
    return { ...engine, onCommand, close: () => engine.close().finally(release) };
  } catch (error) {
    await release();
    throw error;
  }
}
