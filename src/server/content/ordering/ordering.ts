import { inArray, sql, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Tx } from '#server/platform/desk/desk.ts';
import { invalid } from '#server/platform/refusal.ts';

/** A list that a brand puts in its own order. Change it under the brand's lock. */
export interface OrderedList {
  table: PgTable & { id: PgColumn; position: PgColumn };
  rows: SQL;
}

export function lastPosition({ table, rows }: OrderedList): SQL {
  return sql`(select coalesce(max(${table.position}), 0) + 1 from ${table} where ${rows})`;
}

/**
 * Puts the named records in this order, in the places that they already take between them. So a filtered
 * list can be reordered, and a record that someone added meanwhile stays where it is.
 */
export async function reorder(
  { db }: Tx,
  { table, rows }: OrderedList,
  ids: number[],
  field: string,
): Promise<void> {
  if (ids.length === 0) return;
  const places = await db
    .select({ position: sql<number>`${table.position}` })
    .from(table)
    .where(sql`${rows} and ${inArray(table.id, ids)}`)
    .orderBy(table.position);
  if (places.length !== ids.length) {
    throw invalid(
      'The order names an item twice, or one that is not in this list. Reload and try again.',
      field,
    );
  }
  const moves = places.map(({ position }, index) => sql`(${ids[index]}::int, ${position}::int)`);
  await db.execute(
    sql`update ${table} set position = moves.position
      from (values ${sql.join(moves, sql`, `)}) as moves (id, position) where ${table.id} = moves.id`,
  );
}

export async function moveTo(
  { db }: Tx,
  { table }: OrderedList,
  id: number,
  position: number | SQL,
): Promise<void> {
  await db.execute(sql`update ${table} set position = ${position} where ${table.id} = ${id}`);
}

export const moveToEnd = (tx: Tx, list: OrderedList, id: number): Promise<void> =>
  moveTo(tx, list, id, lastPosition(list));
