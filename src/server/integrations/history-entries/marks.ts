import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { arrayOf } from '#server/platform/database/arrays.ts';
import { preparedForRows } from '#server/platform/database/many-rows.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import type { TicketEvent } from '#server/support/tickets/events.ts';
import { digestOf } from '../imports/reader/tally.ts';
import { importMarks, type MarkRow, type RecordKind } from './schema.ts';

export const markOf = (...parts: unknown[]): string => digestOf(...parts).toString('base64url', 0, 16);

/** The record of each of these marks that the brand has. */
export async function knownMarks(
  { db }: Desk,
  brandId: number,
  marks: string[],
): Promise<Map<string, number | null>> {
  // One look-up for each, whatever the planner believes of a table that is growing.
  const { rows } = await db.execute<Pick<MarkRow, 'mark' | 'record_id'>>(sql`
    select found.* from unnest(${arrayOf('text', marks)}) wanted,
      lateral (select mark, record_id from ${importMarks} where brand_id = ${brandId} and mark = wanted limit 1) found`);
  return new Map(rows.map(({ mark, record_id }) => [mark, record_id]));
}

export async function recordOfMark(desk: Desk, brandId: number, mark: string): Promise<number | null> {
  return (await knownMarks(desk, brandId, [mark])).get(mark) ?? null;
}

/** The records of one kind that an import has added or replaced so far. */
export async function takenRecords({ db }: Desk, importId: number, kind: RecordKind): Promise<number[]> {
  const rows = await db
    .select({ id: importMarks.record_id })
    .from(importMarks)
    .where(and(eq(importMarks.import_id, importId), eq(importMarks.kind, kind)));
  return rows.flatMap(({ id }) => id ?? []);
}

export const addMarks = preparedForRows(importMarks, (rows, db) =>
  db.insert(importMarks).select(rows).onConflictDoNothing().returning({ mark: importMarks.mark }),
);

export async function removeMarks({ db }: Tx, brandId: number, marks: string[]): Promise<void> {
  await db
    .delete(importMarks)
    .where(and(eq(importMarks.brand_id, brandId), inArray(importMarks.mark, marks)));
}

export async function removeMarksOfKind({ db }: Tx, importId: number, kind: RecordKind): Promise<void> {
  await db.delete(importMarks).where(and(eq(importMarks.import_id, importId), eq(importMarks.kind, kind)));
}

/** Keeps an imported ticket from an undo, once anything but opening it has happened to it. */
export async function noteWorkOnImported(
  { db }: Tx,
  { type, before, after: { ticket } }: TicketEvent,
): Promise<void> {
  if (ticket.old_number === null) return;
  if (
    type === 'changed' &&
    before.is_unread !== ticket.is_unread &&
    isDeepStrictEqual({ ...before, is_unread: ticket.is_unread }, ticket)
  )
    return;
  const { kind, record_id, is_worked_on } = importMarks;
  await db
    .update(importMarks)
    .set({ is_worked_on: true })
    .where(and(eq(record_id, ticket.id), eq(kind, 'ticket'), eq(is_worked_on, false)));
}
