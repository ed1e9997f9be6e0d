import { sql } from 'drizzle-orm';
import type { Database } from '#server/platform/database/engine.ts';
import { nameOf, type Table } from './catalogue.ts';

const ROWS_PER_BATCH = 1000;
/** A batch is loaded as one jsonb value, which PostgreSQL limits to 256 MB. */
const BYTES_PER_BATCH = 8 * 1024 * 1024;
const SMALL_TYPE = /^(smallint|integer|bigint|boolean|uuid|date|timestamp.* zone)$/;
const COMMA = sql`, `;

/** As many rows as would fill a batch if each were the table's largest. */
async function rowsPerFetch(tx: Database, { name, columns }: Table): Promise<number> {
  const sizes = columns
    .filter(({ type }) => !SMALL_TYPE.test(type))
    .map((column) => sql`coalesce(octet_length(${sql.identifier(column.name)}::text), 0)`);
  if (sizes.length === 0) return ROWS_PER_BATCH;
  const { rows } = await tx.execute<{ largest: number | null }>(
    sql`select max(${sql.join(sizes, sql` + `)}) as largest from ${nameOf(name)}`,
  );
  return Math.min(ROWS_PER_BATCH, Math.max(1, Math.floor(BYTES_PER_BATCH / (rows[0]?.largest || 1))));
}

/**
 * A table's rows in batches, each row as one line of JSON. Only a batch of one row can be over `BYTES_PER_BATCH`.
 * Call it in a transaction.
 */
export async function* readRows(tx: Database, table: Table): AsyncGenerator<string[]> {
  const count = await rowsPerFetch(tx, table);
  const values = table.columns.map((column) => sql`${sql.identifier(column.name)}::text`);
  await tx.execute(sql`declare backup_rows no scroll cursor for
    select to_json(array[${sql.join(values, COMMA)}])::text as line from ${nameOf(table.name)}`);
  let batch: string[] = [];
  let bytes = 0;
  for (;;) {
    const { rows } = await tx.execute<{ line: string }>(sql.raw(`fetch ${count} from backup_rows`));
    for (const { line } of rows) {
      const size = Buffer.byteLength(line) + 1;
      if (batch.length === ROWS_PER_BATCH || (batch.length > 0 && bytes + size > BYTES_PER_BATCH)) {
        yield batch;
        batch = [];
        bytes = 0;
      }
      batch.push(line);
      bytes += size;
    }
    if (rows.length < count) break;
  }
  if (batch.length > 0) yield batch;
  await tx.execute(sql`close backup_rows`);
}

/** Inserts lines from `readRows`, whose values are in the order of `columns`. */
export async function insertRows(tx: Database, { name, columns }: Table, lines: string[]): Promise<void> {
  const names = columns.map((column) => sql.identifier(column.name));
  const values = columns.map(({ type }, index) => sql.raw(`(line ->> ${index})::${type}`));
  await tx.execute(sql`insert into ${nameOf(name)} (${sql.join(names, COMMA)}) overriding system value
    select ${sql.join(values, COMMA)} from jsonb_array_elements(${`[${lines.join()}]`}::text::jsonb) line`);
}
