import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { SECOND } from '#contracts/time.ts';
import { reasonOf } from '../log.ts';
import { StartupError } from '../startup-error.ts';
import type { Database, Engine } from './engine.ts';
import { DatabaseDown } from './outage.ts';

const OLDEST_VERSION = 150_000;

// The embedded database returns `count(*)` as a number.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

/** A lost connection fails its query, if it has one. Unheard, it would end the process. */
const ignore = (): void => {};

/** Both ends probe a quiet connection, so that the locks of a machine that vanished are freed within a minute. */
const settingsFor = (connectionString: string, application_name: string): pg.ClientConfig => ({
  connectionString,
  application_name,
  connectionTimeoutMillis: 10 * SECOND,
  keepAlive: true,
  keepAliveInitialDelayMillis: 20 * SECOND,
  options:
    '-c timezone=UTC -c tcp_keepalives_idle=20 -c tcp_keepalives_interval=10 -c tcp_keepalives_count=3',
});

/** A connection outside the pool, not yet open. */
export function createClient(url: string, name: string, more: pg.ClientConfig = {}): pg.Client {
  return new pg.Client({ ...settingsFor(url, name), ...more }).on('error', ignore);
}

const down = (cause: unknown): never => {
  throw new DatabaseDown(reasonOf(cause), { cause });
};

/** Drizzle never returns a connection whose `begin` failed, so a few restarts of the server would drain the pool. */
function databaseOn(pool: pg.Pool): Database {
  const db = drizzle(pool);
  const sessions = new WeakMap<pg.PoolClient, Pick<typeof db, 'transaction'>>();
  db.transaction = async (work, config) => {
    const client = await pool.connect().catch(down);
    try {
      const session = sessions.get(client) ?? drizzle(client);
      sessions.set(client, session);
      return await session.transaction(work, config);
    } finally {
      client.release();
    }
  };
  return db as unknown as Database;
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
  const pool = new pg.Pool({ ...settingsFor(url, 'rezdesk'), max: connections });
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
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
