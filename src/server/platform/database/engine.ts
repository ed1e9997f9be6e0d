import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { DirectoryLock } from './directory-lock.ts';

interface RowsOf<Row> {
  rows: Row[];
}

interface Rows extends PgQueryResultHKT {
  type: RowsOf<this['row']>;
}

/** What both engines, and their transactions, have in common. */
export type Database = PgDatabase<Rows>;

/** Shown in `pg_stat_activity` by every process that serves a desk. */
export const LISTENER_NAME = 'rezdesk events';

export interface Engine {
  db: Database;
  /** Plain SQL. Without values it may hold several statements. */
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  /** Does `work`, unless work of this name is under way in any process. */
  alone(name: string, work: () => Promise<void>): Promise<void>;
  /** Housekeeping that a PostgreSQL server does by itself. */
  maintain?: () => Promise<void>;
  /** Other processes cannot open the embedded database, so they ask the one that has. */
  onCommand?: DirectoryLock['onCommand'];
  close(): Promise<void>;
}

/** The row of a statement that always returns one. */
export function theRow<Row>([row]: Row[]): Row {
  if (row === undefined) throw new Error('The statement returned no row');
  return row;
}
