import { sql, type SQL } from 'drizzle-orm';
import type { Database } from '#server/platform/database/engine.ts';

export interface Table {
  name: string;
  /** Those that hold a value of their own, so not the generated ones. */
  columns: { name: string; type: string }[];
}

export const nameOf = (table: string): SQL => sql`public.${sql.identifier(table)}`;

/** Asked of the database itself, so that a backup needs no list to keep up, and works at any migration level. */
export async function listTables(db: Database): Promise<Table[]> {
  const { rows } = await db.execute<Pick<Table, keyof Table>>(sql`
    select relname as name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = 'public'::regnamespace and relkind = 'r' and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`);
  return rows;
}

export async function readSequences(db: Database): Promise<Record<string, string>> {
  const { rows } = await db.execute<{ name: string; value: string }>(sql`
    select sequencename as name, last_value::text as value from pg_sequences
    where schemaname = 'public' and last_value is not null`);
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

export async function writeSequences(db: Database, sequences: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(sequences)) {
    await db.execute(sql`select setval(format('public.%I', ${name}::text), ${value}::text::bigint)`);
  }
}

/** Makes values read and write the same as text, whatever the server's own settings. */
export async function setStandardText(tx: Database): Promise<void> {
  await tx.execute(sql`select set_config('datestyle', 'ISO', true), set_config('intervalstyle', 'postgres', true),
    set_config('extra_float_digits', '3', true), set_config('statement_timeout', '0', true),
    set_config('idle_in_transaction_session_timeout', '0', true)`);
}

/**
 * Does `work` with triggers off and foreign keys gone, so that rows load as they are and in any order. The keys
 * are checked as they return. Unlike `session_replication_role`, this needs no superuser.
 */
export async function withoutRules(tx: Database, tables: Table[], work: () => Promise<void>): Promise<void> {
  const { rows: keys } = await tx.execute<{ owner: string; name: string; definition: string }>(sql`
    select relname as owner, conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
    from pg_constraint join pg_class on pg_class.oid = conrelid
    where contype = 'f' and connamespace = 'public'::regnamespace order by pg_constraint.oid`);
  for (const { owner, name } of keys) {
    await tx.execute(sql`alter table ${nameOf(owner)} drop constraint ${sql.identifier(name)}`);
  }
  for (const { name } of tables) await tx.execute(sql`alter table ${nameOf(name)} disable trigger user`);
  await work();
  for (const { name } of tables) await tx.execute(sql`alter table ${nameOf(name)} enable trigger user`);
  for (const { owner, name, definition } of keys) {
    await tx.execute(
      sql`alter table ${nameOf(owner)} add constraint ${sql.identifier(name)} ${sql.raw(definition)}`,
    );
  }
}
