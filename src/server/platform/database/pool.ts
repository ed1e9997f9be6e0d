import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { reasonOf } from '../log.ts';
import type { Database } from './engine.ts';
import { DatabaseDown } from './outage.ts';

// No count or sum here comes near 2^53.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

/** A lost connection fails its query, if it has one. Unheard, it would end the process. */
export const ignore = (): void => {};

export function createPool(settings: pg.PoolConfig): pg.Pool {
  return new pg.Pool(settings).on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

export const down = (cause: unknown): never => {
  throw new DatabaseDown(reasonOf(cause), { cause });
};

/** Drizzle never returns a connection whose `begin` failed, so a few restarts of the server would drain the pool. */
export function databaseOn(pool: pg.Pool): Database {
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
