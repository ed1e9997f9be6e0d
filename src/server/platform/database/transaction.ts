import { drizzle } from 'drizzle-orm/node-postgres';
import type { PgTransactionConfig } from 'drizzle-orm/pg-core';
import type pg from 'pg';
import type { Database } from './engine.ts';
import { execute, stepOf, type Cells, type Step } from './execution.ts';

const command = (name: string, text: string): Step => stepOf({ name, text, parserFor: () => String });
const COMMIT = command('commit', 'commit');

/** A connection for transactions. A statement whose answer nobody needs waits, and travels with the next. */
export class Transactor {
  private readonly client: pg.PoolClient;
  private readonly db: Database;
  private waiting: Step[] = [];

  constructor(client: pg.PoolClient) {
    this.client = client;
    this.db = drizzle({ client: this as unknown as pg.Client }) as unknown as Database;
  }

  async transact<T>(work: (tx: Database) => Promise<T>, config: PgTransactionConfig = {}): Promise<T> {
    const { isolationLevel, accessMode = '' } = config;
    const isolation = isolationLevel ? `isolation level ${isolationLevel}` : '';
    this.defer(command('begin', `begin ${isolation} ${accessMode}`));
    try {
      const result = await work(this.db);
      await this.run(COMMIT);
      return result;
    } catch (error) {
      this.waiting = [];
      // It fails only with its connection, which ends the transaction too.
      await this.client.query('rollback').catch(() => {});
      throw error;
    }
  }

  defer(step: Step): void {
    this.waiting.push(step);
  }

  run(step: Step): Promise<Cells> {
    return execute(this.client, [...this.waiting.splice(0), step]);
  }

  /** Drizzle calls it, for a statement that is not prepared. */
  async query(config: pg.QueryConfig, values: unknown[]): Promise<pg.QueryResult> {
    if (this.waiting.length > 0) await execute(this.client, this.waiting.splice(0));
    return this.client.query(config, values);
  }
}
