import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { sha256 } from '../platform/crypto.ts';
import { startPglite } from '../platform/database/embedded.ts';
import type { Engine } from '../platform/database/engine.ts';
import { migrate } from '../platform/database/migrations.ts';
import { openPostgres } from '../platform/database/postgres.ts';
import { packagePath } from '../platform/package-root.ts';

/** Creating a cluster takes seconds and loading one does not. `npm ci` empties this cache. */
async function emptyCluster() {
  const path = packagePath('node_modules/.cache/rezdesk/empty-cluster.tar');
  if (!existsSync(path)) {
    const client = await PGlite.create();
    const dump = await client.dumpDataDir('none');
    await client.close();
    await mkdir(dirname(path), { recursive: true });
    await writeFile(`${path}.${process.pid}`, Buffer.from(await dump.arrayBuffer()));
    await rename(`${path}.${process.pid}`, path);
  }
  return new Blob([await readFile(path)]);
}

/** Each checkout has databases of its own, so that several can test on one server. */
export async function createOnServer(serverUrl: string, suffix: string) {
  const name = `rezdesk_test_${sha256(packagePath()).slice(0, 8)}_${suffix}`;
  const admin = new pg.Client(serverUrl);
  await admin.connect();
  await admin.query(`drop database if exists ${name} with (force)`);
  await admin.query(`create database ${name}`);
  await admin.end();
  const url = new URL(serverUrl);
  url.pathname = name;
  return url.href;
}

/** A database that has had no migration. */
export async function openBlankDatabase(name: string): Promise<Engine> {
  if (!process.env.TEST_DATABASE_URL) return startPglite({ loadDataDir: await emptyCluster() });
  return openPostgres(await createOnServer(process.env.TEST_DATABASE_URL, name));
}

const shared = globalThis as { testEngine?: Promise<Engine> };

/** This worker's database, emptied: on the server at TEST_DATABASE_URL, or else embedded and in memory. */
export async function emptyDatabase() {
  shared.testEngine ??= openBlankDatabase(process.env.VITEST_POOL_ID!).then(async (engine) => {
    await migrate(engine.db);
    return engine;
  });
  const engine = await shared.testEngine;
  // Far quicker than `truncate`, which makes new files for every table and index.
  await engine.query(`do $$ declare name text; begin
    set local session_replication_role = replica;
    for name in select quote_ident(tablename) from pg_tables where schemaname = 'public' loop
      execute 'delete from ' || name;
    end loop;
    perform setval(quote_ident(sequencename), start_value, false) from pg_sequences where schemaname = 'public';
  end $$`);
  const { rows } = await engine.query(
    `select string_agg(relid::regclass::text, ', ') as grown from pg_stat_user_tables where pg_relation_size(relid) > 32768`,
  );
  const { grown } = rows[0] as { grown: string | null };
  if (grown) await engine.query(`vacuum ${grown}`);
  return engine;
}

async function tableNames(engine: Engine): Promise<string[]> {
  const { rows } = await engine.query(
    `select tablename from pg_tables where schemaname = 'public' order by 1`,
  );
  return rows.map((row: any) => row.tablename);
}

/** Every stored row as a line of text, for showing that a refusal changed nothing or that a secret is gone. */
export async function dumpDatabase(engine: Engine, except: string[] = []) {
  const selects = (await tableNames(engine))
    .filter((table) => !except.includes(table))
    .map((table) => `select '${table} ' || (to_jsonb(t) - 'last_seen_at')::text as line from ${table} t`);
  const { rows } = await engine.query(
    `select string_agg(line, chr(10) order by line) as dump from (${selects.join(' union all ')}) lines`,
  );
  return (rows[0] as { dump: string }).dump;
}
