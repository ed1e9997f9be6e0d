import pg from 'pg';
import { SECOND } from '#contracts/time.ts';
import { reasonOf } from '../log.ts';
import { StartupError } from '../startup-error.ts';
import type { Engine } from './engine.ts';
import { createPool, databaseOn, down, ignore } from './pool.ts';

const OLDEST_VERSION = 150_000;

/**
 * Both ends probe a quiet connection, so that the locks of a machine that vanished are freed within a minute. JIT
 * would take longer to compile a statement than any of ours takes to run.
 */
const settingsFor = (connectionString: string, application_name: string): pg.ClientConfig => ({
  connectionString,
  application_name,
  connectionTimeoutMillis: 10 * SECOND,
  keepAlive: true,
  keepAliveInitialDelayMillis: 20 * SECOND,
  options:
    '-c jit=off -c timezone=UTC -c tcp_keepalives_idle=20 -c tcp_keepalives_interval=10 -c tcp_keepalives_count=3',
});

/** A connection outside the pool, not yet open. */
export function createClient(url: string, name: string, more: pg.ClientConfig = {}): pg.Client {
  return new pg.Client({ ...settingsFor(url, name), ...more }).on('error', ignore);
}

async function requireVersion(pool: pg.Pool): Promise<void> {
  const { rows } = await pool
    .query<{ server_version_num: string }>('show server_version_num')
    .catch((error: unknown) => {
      throw new StartupError(`DATABASE_URL does not connect: ${reasonOf(error)}.`);
    });
  if (Number(rows[0]?.server_version_num) < OLDEST_VERSION) {
    throw new StartupError('DATABASE_URL must name a PostgreSQL server of version 15 or later.');
  }
}

export async function openPostgres(url: string, connections = 10): Promise<Engine> {
  const pool = createPool({ ...settingsFor(url, 'rezdesk'), max: connections });
  try {
    await requireVersion(pool);
  } catch (error) {
    await pool.end();
    throw error;
  }
  return {
    db: databaseOn(pool),
    query: (text, values) => pool.query(text, values),
    async alone(name, work) {
      // The lock ends with this connection, and so with a process that is killed.
      const client = createClient(url, `rezdesk ${name}`);
      try {
        await client.connect().catch(down);
        const lock = 'select pg_try_advisory_lock(hashtext($1)) as won';
        if ((await client.query<{ won: boolean }>(lock, [`rezdesk ${name}`])).rows[0]?.won) await work();
      } finally {
        await client.end();
      }
    },
    close: () => pool.end(),
  };
}
