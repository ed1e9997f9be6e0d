import pg from 'pg';
import { SECOND } from '#contracts/platform/time.ts';
import { reasonOf } from '../log.ts';
import { StartupError } from '../startup-error.ts';
import type { Engine } from './engine.ts';
import { createPool, databaseOn, down, ignore } from './pool.ts';

const OLDEST_VERSION = 150_000;

const SESSION = {
  // It would take longer to compile a statement than any of ours takes to run.
  jit: 'off',
  // Room for a search's matches, and for sorting 90 days of a large brand.
  work_mem: '32MB',
  // Both ends probe a quiet connection, so that the locks of a machine that vanished are freed within a minute.
  tcp_keepalives_idle: '20',
  tcp_keepalives_interval: '10',
  tcp_keepalives_count: '3',
};

/**
 * Sent as a statement, because a pooler refuses the `options` of a connection. What the URL's own `options` set is
 * left alone, but for the time zone.
 */
async function setUpSession(client: pg.ClientBase): Promise<void> {
  await client.query(
    `select set_config('timezone', 'UTC', false) union all
     select set_config(key, value, false) from json_each_text($1) join pg_settings on name = key where source <> 'client'`,
    [SESSION],
  );
}

export function settingsFor(url: string, application_name: string): pg.ClientConfig {
  // Without it, the driver takes every sslmode for verify-full.
  const asPsqlReadsIt = url.includes('uselibpqcompat=')
    ? ''
    : `${url.includes('?') ? '&' : '?'}uselibpqcompat=true`;
  return {
    connectionString: url + asPsqlReadsIt,
    application_name,
    connectionTimeoutMillis: 10 * SECOND,
    keepAlive: true,
    keepAliveInitialDelayMillis: 20 * SECOND,
  };
}

/** Opens a connection outside the pool. */
export async function connectClient(
  url: string,
  name: string,
  more: pg.ClientConfig = {},
): Promise<pg.Client> {
  const client = new pg.Client({ ...settingsFor(url, name), ...more }).on('error', ignore);
  try {
    await client.connect();
    await setUpSession(client);
    return client;
  } catch (error) {
    void client.end();
    throw error;
  }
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
  // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits it, though its type does not say so.
  const pool = createPool({ ...settingsFor(url, 'rezdesk'), max: connections, onConnect: setUpSession });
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
      const client = await connectClient(url, `rezdesk ${name}`).catch(down);
      try {
        const lock = 'select pg_try_advisory_lock(hashtext($1)) as won';
        if ((await client.query<{ won: boolean }>(lock, [`rezdesk ${name}`])).rows[0]?.won) await work();
      } finally {
        await client.end();
      }
    },
    close: () => pool.end(),
  };
}
