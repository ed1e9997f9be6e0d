export type Query = (text: string, values?: unknown[]) => Promise<{ rows: unknown[] }>;

/** Inserts rows in one statement. Their keys name the columns, and every other column takes its default. */
export async function insertRows(query: Query, table: string, rows: object[]): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}).join(', ');
  await query(
    `insert into ${table} (${columns}) overriding system value
     select ${columns} from json_populate_recordset(null::${table}, $1::text::json)`,
    [JSON.stringify(rows)],
  );
}

/** Indexes are far quicker to build once than to keep up row by row. */
export async function withoutIndexes(
  query: Query,
  tables: string[],
  load: () => Promise<void>,
): Promise<void> {
  const { rows } = await query(
    `select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid) as definition
     from pg_index where indrelid = any($1::text[]::regclass[]) and not indisunique`,
    [tables],
  );
  const indexes = rows as { name: string; definition: string }[];
  for (const { name } of indexes) await query(`drop index ${name}`);
  await load();
  await query(`set maintenance_work_mem = '512MB'`);
  for (const { definition } of indexes) await query(definition);
}
