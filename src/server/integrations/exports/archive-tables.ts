import { and, asc, eq, getTableColumns, gt, isNull, sql, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { users } from '#server/identity/auth/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { files } from '#server/platform/files/schema.ts';
import { BATCH } from './batches.ts';

type Row = Record<string, unknown>;

/** Reads a brand's rows of one table, a batch at a time. */
export type TableReader = (desk: Desk, brandId: number) => AsyncGenerator<Row[]>;

/** By their names in the archive. */
export type ArchiveTables = Record<string, TableReader>;

interface Reading<Table extends PgTable> {
  /** Unique within the brand. */
  key: PgColumn;
  of: (brandId: number) => SQL | undefined;
  /** Secrets, and what means nothing outside the desk. */
  without?: (keyof Table['_']['columns'] & string)[];
  adding?: Record<string, SQL>;
}

export function tableReader<Table extends PgTable>(
  table: Table,
  { key, of, without, adding }: Reading<Table>,
): TableReader {
  const kept = Object.entries(getTableColumns(table)).filter(
    ([name]) => !without?.some((left) => left === name),
  );
  const columns: Record<string, PgColumn | SQL> = { ...Object.fromEntries(kept), ...adding };
  return async function* ({ db }, brandId) {
    let rows: Row[] = [];
    do {
      const after = rows.at(-1)?.[key.name];
      rows = await db
        .select(columns)
        .from(table as PgTable)
        .where(and(of(brandId), after === undefined ? undefined : gt(key, after)))
        .orderBy(asc(key))
        .limit(BATCH);
      yield rows;
    } while (rows.length === BATCH);
  };
}

export function ofBrand<Table extends PgTable & { id: PgColumn; brand_id: PgColumn }>(
  table: Table,
  options: Partial<Reading<Table>> = {},
): TableReader {
  return tableReader(table, { key: table.id, of: (brandId) => eq(table.brand_id, brandId), ...options });
}

/** Nested, because Drizzle leaves out table names at the top level of a select from one table. */
export const lookUp = (value: PgColumn, id: PgColumn, reference: PgColumn): SQL =>
  sql`(${sql`select ${value} from ${value.table} where ${id} = ${reference}`})`;

/** `imported` holds the name of someone who is no user here. */
export const nameOfUser = (reference: PgColumn, imported?: PgColumn): SQL =>
  sql`coalesce(${lookUp(users.avatar_name, users.id, reference)}, ${imported ?? sql`null`})`;

export const keptFilesOf = (brandId: number): SQL | undefined =>
  and(eq(files.brand_id, brandId), isNull(files.discard_at));

export const readFiles = tableReader(files, { key: files.key, of: keptFilesOf, without: ['discard_at'] });

/** For a table whose rows the archive has in another form than the database. */
export function reworded<Stored>(read: TableReader, reword: (row: Stored) => Row): TableReader {
  return async function* (desk, brandId) {
    for await (const rows of read(desk, brandId)) yield rows.map((row) => reword(row as Stored));
  };
}
