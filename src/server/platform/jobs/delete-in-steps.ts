import { sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Desk } from '../desk/desk.ts';

/** Deletes rows a few at a time, so that no statement holds up the embedded database for long. */
export async function deleteInSteps(
  { db }: Desk,
  table: PgTable,
  which: SQL,
  rowsPerStep: number,
): Promise<void> {
  const step = sql`
    with chosen as (select ctid from ${table} where ${which} limit ${rowsPerStep}),
    deleted as (delete from ${table} where ctid = any(array(select ctid from chosen)))
    select from chosen limit 1`;
  while ((await db.execute(step)).rows.length > 0);
}
