import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { arrayOf } from '#server/platform/database/arrays.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { tickets } from '#server/support/tickets/schema.ts';

/** Rows that are read at once. Between batches an export holds no connection, so a slow download blocks nobody. */
export const BATCH = 50;

/** How far an export has got. Its writer keeps it up to date. */
export interface Progress {
  written: number;
  total: number;
  missing_files: number;
}

/**
 * The ids of the tickets to export, in order. Fixing them first costs a few bytes a ticket, sorts once whatever
 * the order, and means that a ticket which changes during the download is neither missed nor written twice.
 */
export async function ticketIds({ db }: Desk, which: SQL | undefined, order: SQL[]): Promise<number[]> {
  const ordered = db
    .select({ id: tickets.id })
    .from(tickets)
    .where(which)
    .orderBy(...order);
  const { rows } = await db.execute<{ ids: number[] }>(sql`select to_json(array${ordered}) as ids`);
  return theRow(rows).ids;
}

/** Hands out ids a batch at a time, and counts each batch as written when the next is asked for. */
export function* inBatches(ids: number[], progress: Progress): Generator<number[]> {
  for (let start = 0; start < ids.length; start += BATCH) {
    const batch = ids.slice(start, start + BATCH);
    yield batch;
    progress.written += batch.length;
  }
}

export const isAmong = (column: SQLWrapper, ids: number[]): SQL =>
  sql`${column} = any(${arrayOf('integer', ids)})`;

export const placeAmong = (column: SQLWrapper, ids: number[]): SQL =>
  sql`array_position(${arrayOf('integer', ids)}, ${column})`;
