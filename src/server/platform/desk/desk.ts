import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import type { Config } from '../config.ts';
import type { Database } from '../database/engine.ts';
import { claimDatabase } from '../database/settings.ts';
import { createLog } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import type { FileStore } from '../storage/file-store.ts';
import { openFileStore } from '../storage/open.ts';
import { createEvents, type DeskEvent, type Events } from './events.ts';

/** Everything that the server's functions need from outside. Each takes it as its first argument. */
export interface Desk {
  config: Config;
  db: Database;
  clock: Clock;
  events: Events;
  files: FileStore;
  log: Logger;
  /** Present when METRICS_TOKEN is set. */
  metrics?: Metrics;
  /** Generated on first start. Use it through `crypto.ts`. */
  secret: string;
}

/** A desk inside a transaction: `db` is the transaction, and events wait for its commit. */
export interface Tx extends Desk {
  inTransaction: true;
}

export async function createDesk(
  config: Config,
  db: Database,
  clock: Clock,
  log: Logger = createLog(config.logLevel),
): Promise<Desk> {
  return {
    config,
    db,
    clock,
    events: createEvents((err) => log.error({ err }, 'An event listener failed')),
    files: await openFileStore(config),
    log,
    metrics: config.metricsToken ? (await import('../metrics.ts')).createMetrics() : undefined,
    secret: await claimDatabase(db, config.mode),
  };
}

/**
 * Commits `work` as a whole, or joins the transaction that is already open. The embedded database has one
 * connection: inside `work`, use only `tx`, and never wait for the network.
 */
export async function transact<T>(desk: Desk | Tx, work: (tx: Tx) => Promise<T>): Promise<T> {
  if ('inTransaction' in desk) return work(desk);
  const held: DeskEvent[] = [];
  const events: Events = { ...desk.events, emit: (event) => held.push(event) };
  const result = await desk.db.transaction((db) => work({ ...desk, db, events, inTransaction: true }));
  for (const event of held) desk.events.emit(event);
  return result;
}
