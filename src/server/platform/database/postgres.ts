import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { packagePath } from '../package-root.ts';
import { StartupError } from '../startup-error.ts';
import type { Database, Engine } from './engine.ts';

const OLDEST_VERSION = 150_000;

// The embedded database returns `count(*)` as a number.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

async function prepare(pool: pg.Pool): Promise<void> {
  const client = await pool.connect().catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(`DATABASE_URL does not connect: ${error.message || error.code}.`);
  });
  try {
    const { rows } = await client.query<{ server_version_num: string }>('show server_version_num');
    if (Number(rows[0]?.server_version_num) < OLDEST_VERSION) {
      throw new StartupError('DATABASE_URL must name a PostgreSQL server of version 15 or later.');
    }
    // Held until the connection ends, so processes that start together migrate one after the other.
    await client.query(`select pg_advisory_lock(hashtext('rezdesk migrations'))`);
    await migrate(drizzle(client), { migrationsFolder: packagePath('migrations') });
  } finally {
    client.release(true);
  }
}

export async function openPostgres(connectionString: string): Promise<Engine> {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 10_000, options: '-c timezone=UTC' });
  // A lost connection fails its query, if it has one, and is replaced. Unheard, it would end the process.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  try {
    await prepare(pool);
  } catch (error) {
    await pool.end();
    throw error;
  }
  return {
    db: drizzle(pool) as unknown as Database,
    query: (text, values) => pool.query(text, values),
    close: () => pool.end(),
  };
}
