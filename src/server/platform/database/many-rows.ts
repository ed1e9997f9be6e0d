import { getTableColumns, getTableName, sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Database } from './engine.ts';
import { prepared, type Placeholders, type Prepared } from './prepared.ts';
import type { Preparable } from './statement.ts';

/**
 * A prepared insert of any number of rows, which travel as one JSON value. Drizzle's own has a parameter for each
 * cell, and building and planning that takes longer than storing the rows.
 */
export function preparedForRows<Table extends PgTable, Result>(
  table: Table,
  build: (rows: SQL, db: Database) => Preparable<Result[]>,
): Prepared<Table['$inferInsert'][], Result[]> {
  const columns = Object.entries(getTableColumns(table));
  const values = columns.map(([, { name, generatedIdentity }]) =>
    generatedIdentity
      ? sql.raw(`nextval((select pg_get_serial_sequence('${getTableName(table)}', '${name}')::regclass))`)
      : sql.identifier(name),
  );
  const insert = prepared(($: Placeholders<{ json: string }>, db) =>
    build(
      sql`select ${sql.join(values, sql`, `)} from jsonb_populate_recordset(null::${table}, ${$.json}::text::jsonb)`,
      db,
    ),
  );
  return async (desk, rows) => {
    if (rows.length === 0) return [];
    const named = (rows as Record<string, unknown>[]).map((row) =>
      Object.fromEntries(columns.map(([key, column]) => [column.name, row[key] ?? column.default])),
    );
    return insert(desk, { json: JSON.stringify(named) });
  };
}
