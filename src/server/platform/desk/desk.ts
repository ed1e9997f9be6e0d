import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import type { Config } from '../config.ts';
import type { Database } from '../database/engine.ts';
import type { Metrics } from '../metrics.ts';
import type { FileStore } from '../storage/file-store.ts';
import type { DeskEvent, Events } from './events.ts';

/** The event of each subject, such as `ticket`. The feature that reports one declares it here, from its `events.ts`. */
export interface Subjects {}

/** What follows from each subject's events, in order. */
export type Subscribers = {
  [Subject in keyof Subjects]: readonly ((tx: Tx, event: Subjects[Subject]) => Promise<void>)[];
};

/** Everything that the server's functions need from outside. Each takes it as its first argument. */
export interface Desk {
  config: Config;
  db: Database;
  clock: Clock;
  /** Heard after the commit, in every process. */
  events: Events;
  /** Run by `report`, inside the transaction. */
  subscribers: Subscribers;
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
  /** Leaves work until the rest of the transaction is done, and still within it. */
  beforeCommit: (work: () => Promise<unknown>) => void;
  /** Leaves the rest of a long job until after the commit. `transact` returns once that is done too. */
  afterCommit: (work: (desk: Desk) => Promise<void>) => void;
}

/**
 * Commits `work` as a whole, or joins the transaction that is already open. The embedded database has one
 * connection: inside `work`, use only `tx`, and never wait for the network.
 */
export async function transact<T>(desk: Desk | Tx, work: (tx: Tx) => Promise<T>): Promise<T> {
  if ('inTransaction' in desk) return work(desk);
  const held: DeskEvent[] = [];
  const events: Events = { ...desk.events, emit: (event) => held.push(event) };
  const rest: ((desk: Desk) => Promise<void>)[] = [];
  const afterCommit: Tx['afterCommit'] = (more) => void rest.push(more);
  const last: (() => Promise<unknown>)[] = [];
  const beforeCommit: Tx['beforeCommit'] = (more) => void last.push(more);
  const result = await desk.db.transaction(async (db) => {
    const value = await work({ ...desk, db, events, inTransaction: true, beforeCommit, afterCommit });
    for (const more of last) await more();
    return value;
  });
  for (const event of held) desk.events.emit(event);
  for (const more of rest) await more(desk);
  return result;
}

/** If `work` throws, its writes and events are undone, and the transaction can go on. */
export async function inSavepoint<T>(tx: Tx, work: (tx: Tx) => Promise<T>): Promise<T> {
  const kept: (() => void)[] = [];
  await tx.db.execute('savepoint attempt');
  try {
    return await work({
      ...tx,
      events: { ...tx.events, emit: (event) => kept.push(() => tx.events.emit(event)) },
      beforeCommit: (more) => kept.push(() => tx.beforeCommit(more)),
      afterCommit: (more) => kept.push(() => tx.afterCommit(more)),
    });
  } catch (error) {
    kept.length = 0;
    await tx.db.execute('rollback to savepoint attempt');
    throw error;
  } finally {
    await tx.db.execute('release savepoint attempt');
    for (const keep of kept) keep();
  }
}

/** Runs the subscribers of a subject, so that a feature can have effects in the areas above it. */
export async function report<Subject extends keyof Subjects>(
  tx: Tx,
  subject: Subject,
  event: Subjects[Subject],
): Promise<void> {
  const subscribers: Subscribers[Subject] = tx.subscribers[subject];
  for (const subscriber of subscribers) await subscriber(tx, event);
}
