import { sql, type SQL } from 'drizzle-orm';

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
