import { sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';

type ElementType = 'integer' | 'bigint' | 'text' | 'uuid' | 'timestamptz';

/** A list as one parameter, which costs the same to plan however long it is. */
export const arrayOf = (type: ElementType, values: readonly (string | number | null)[]): SQL =>
  sql`${sql.param(values)}::${sql.raw(type)}[]`;

/** Rows as a table named `given`, with one parameter for each column. */
export function givenRows<Row>(
  rows: readonly Row[],
  columns: Record<string, [ElementType, (row: Row, at: number) => string | number | null]>,
): SQL {
  const arrays = Object.values(columns).map(([type, read]) => arrayOf(type, rows.map(read)));
  const names = Object.keys(columns).map((name) => sql.identifier(name));
  return sql`unnest(${sql.join(arrays, sql`, `)}) as given (${sql.join(names, sql`, `)})`;
}

/**
 * `column = brandId`, planned for a brand of average size. The statistics take a brand that is being filled for an
 * empty one, and the planner would then read all of its rows for each look-up.
 */
export const ofGrowingBrand = (column: PgColumn, brandId: number): SQL =>
  sql`${column} = (select ${brandId}::integer)`;

/** The rows for which `within` holds and `column` is one of `values`, found by one look-up for each value. */
export const lookedUp = (within: SQL, column: PgColumn, values: SQL): SQL => sql`
  ${column.table}.ctid = any(array(
    select found.ctid from unnest(${values}) wanted,
      lateral (select ctid from ${column.table} where ${within} and ${column} = wanted offset 0) found))`;
