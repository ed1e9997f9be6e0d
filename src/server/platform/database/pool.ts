import { DrizzleQueryError } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import type { PgTransactionConfig } from 'drizzle-orm/pg-core';
import pg from 'pg';
import { reasonOf } from '../log.ts';
import type { Database } from './engine.ts';
import { DatabaseDown } from './outage.ts';

// No count or sum here comes near 2^53.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

/** A lost connection fails its query, if it has one. Unheard, it would end the process. */
export const ignore = (): void => {};

export function createPool(settings: pg.PoolConfig, Pool = pg.Pool): pg.Pool {
  return new Pool(settings).on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

export const down = (cause: unknown): never => {
  throw new DatabaseDown(reasonOf(cause), { cause });
};

const failedCommit = (cause: Error): never => {
  throw new DrizzleQueryError('commit', [], cause);
};

/** With transactions of our own: Drizzle's never return a connection whose `begin` failed, and so drain the pool. */
export function databaseOn(pool: pg.Pool): Database {
  /** One for each connection, as making one is slow. */
  const databases = new WeakMap<pg.PoolClient, Database>();
  const transaction = async <T>(
    work: (tx: Database) => Promise<T>,
    { isolationLevel, accessMode }: PgTransactionConfig = {},
  ): Promise<T> => {
    const client = await pool.connect().catch(down);
    const db = databases.get(client) ?? (drizzle(client) as unknown as Database);
    databases.set(client, db);
    try {
      await client
        .query(`begin ${isolationLevel ? `isolation level ${isolationLevel}` : ''} ${accessMode ?? ''}`)
        .catch(down);
      const result = await work(db);
      await client.query('commit').catch(failedCommit);
      return result;
    } catch (error) {
      // It fails only with its connection, which ends the transaction too.
      await client.query('rollback').catch(ignore);
      throw error;
    } finally {
      client.release();
    }
  };
  return Object.assign(drizzle(pool), { transaction }) as unknown as Database;
}
