import { sql } from 'drizzle-orm';
import type { Database } from '#server/platform/database/engine.ts';
import { nameOf, type Table } from './catalogue.ts';

const ROWS_PER_BATCH = 1000;
const COMMA = sql`, `;

/** A table's rows in batches, each row as one line of JSON. Call it in a transaction. */
export async function* readRows(tx: Database, { name, columns }: Table): AsyncGenerator<string[]> {
  const values = columns.map((column) => sql`${sql.identifier(column.name)}::text`);
  await tx.execute(sql`declare backup_rows no scroll cursor for
    select to_json(array[${sql.join(values, COMMA)}])::text as line from ${nameOf(name)}`);
  for (;;) {
    const { rows } = await tx.execute<{ line: string }>(sql.raw(`fetch ${ROWS_PER_BATCH} from backup_rows`));
    if (rows.length > 0) yield rows.map(({ line }) => line);
    if (rows.length < ROWS_PER_BATCH) break;
  }
  await tx.execute(sql`close backup_rows`);
}

/** Inserts lines from `readRows`, whose values are in the order of `columns`. */
export async function insertRows(tx: Database, { name, columns }: Table, lines: string[]): Promise<void> {
  const names = columns.map((column) => sql.identifier(column.name));
  const values = columns.map(({ type }, index) => sql.raw(`(line ->> ${index})::${type}`));
  await tx.execute(sql`insert into ${nameOf(name)} (${sql.join(names, COMMA)}) overriding system value
    select ${sql.join(values, COMMA)} from jsonb_array_elements(${`[${lines.join()}]`}::text::jsonb) line`);
}
