import { sql } from 'drizzle-orm';
import { readMigrationFiles, type MigrationMeta } from 'drizzle-orm/migrator';
import { reasonOf } from '../log.ts';
import { packagePath } from '../package-root.ts';
import { StartupError } from '../startup-error.ts';
import type { Database } from './engine.ts';

export type Migration = Pick<MigrationMeta, 'sql' | 'hash' | 'folderMillis'>;

/** This release's migrations, oldest first. */
export function knownMigrations(): Migration[] {
  return readMigrationFiles({ migrationsFolder: packagePath('migrations') });
}

/** How many migrations the database has had. */
export async function migrationLevel(db: Database): Promise<number> {
  const { rows: journals } = await db.execute(
    sql`select from pg_tables where schemaname = 'drizzle' and tablename = '__drizzle_migrations'`,
  );
  if (journals.length === 0) return 0;
  const { rows } = await db.execute<{ level: number }>(
    sql`select count(*)::int as level from drizzle.__drizzle_migrations`,
  );
  return rows[0]?.level ?? 0;
}

/** Held to the end of the transaction, so that processes which start together migrate one after the other. */
export async function lockSchema(tx: Database): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('rezdesk migrations'))`);
}

export function requireKnownLevel(level: number, migrations: Migration[]): void {
  if (level <= migrations.length) return;
  throw new StartupError(
    `This database was upgraded by a newer Rezdesk: it has had ${level} migrations, and this release knows ${migrations.length}. Run the newer release, or restore a backup from before the upgrade.`,
  );
}

/**
 * Applies those that the database has not had, inside the caller's transaction. Drizzle's own migrator keeps the
 * same journal, but cannot stop at a level, as a restore must, and accepts a database from the future.
 */
export async function applyMigrations(tx: Database, migrations: Migration[]): Promise<void> {
  await lockSchema(tx);
  const level = await migrationLevel(tx);
  requireKnownLevel(level, migrations);
  if (level === 0) {
    await tx.execute(sql`create schema if not exists drizzle`);
    await tx.execute(sql`create table if not exists drizzle.__drizzle_migrations
      (id serial primary key, hash text not null, created_at bigint)`);
  }
  for (const [index, migration] of [...migrations.entries()].slice(level)) {
    for (const statement of migration.sql) {
      await tx.execute(sql.raw(statement)).catch((error: unknown) => {
        throw new StartupError(
          `Migration ${index} failed, so the database is unchanged: ${reasonOf(error)}.`,
        );
      });
    }
    await tx.execute(sql`insert into drizzle.__drizzle_migrations (hash, created_at)
      values (${migration.hash}, ${migration.folderMillis})`);
  }
}

/** Brings a database up to date: all of the way, or not at all. */
export function migrate(db: Database, migrations: Migration[] = knownMigrations()): Promise<void> {
  return db.transaction((tx) => applyMigrations(tx, migrations));
}
