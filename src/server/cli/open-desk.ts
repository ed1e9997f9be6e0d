import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { keepBackup, shelfOf } from '../features/backups/shelf.ts';
import { systemClock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import type { Engine } from '../platform/database/engine.ts';
import { knownMigrations, migrate, migrationLevel, type Migration } from '../platform/database/migrations.ts';
import { openDatabase } from '../platform/database/open.ts';
import { reasonOf } from '../platform/log.ts';
import { StartupError } from '../platform/startup-error.ts';
import { openFileStore } from '../platform/storage/open.ts';

async function backUpBeforeUpgrade(
  config: Config,
  { db }: Engine,
  say: (line: string) => void,
): Promise<void> {
  say('This release changes the database. Making a backup first…');
  const source = { config, db, clock: systemClock, files: await openFileStore(config) };
  const { name } = await keepBackup(source, 'before-upgrade').catch((error: unknown) => {
    throw new StartupError(
      `The backup in ${shelfOf(config)} failed, so the database was not upgraded: ${reasonOf(error)}.`,
    );
  });
  say(`It is ${name}, in ${shelfOf(config)}`);
}

/** Opens the database and brings it up to date. An embedded one, which nobody else looks after, is backed up first. */
export async function openUpgraded(
  config: Config,
  migrations: Migration[] = knownMigrations(),
  say: (line: string) => void = console.error,
): Promise<Engine> {
  const engine = await openDatabase(config);
  try {
    const level = await migrationLevel(engine.db);
    if (!config.databaseUrl && level > 0 && level < migrations.length)
      await backUpBeforeUpgrade(config, engine, say);
    if (level !== migrations.length) await migrate(engine.db, migrations);
    return engine;
  } catch (error) {
    await engine.close();
    throw error;
  }
}

/** Does `work` on a desk's database as it is. It never makes a desk, so a mistyped setting is noticed. */
export async function withExistingDatabase<T>(
  config: Config,
  work: (engine: Engine) => Promise<T>,
): Promise<T> {
  const place = config.databaseUrl ? 'at DATABASE_URL' : `in ${config.dataDir}`;
  const noDesk = new StartupError(
    `There is no desk ${place}. Give this command the same settings as the desk.`,
  );
  if (!config.databaseUrl && !existsSync(join(config.dataDir, 'database'))) throw noDesk;
  const engine = await openDatabase(config);
  try {
    if ((await migrationLevel(engine.db)) === 0) throw noDesk;
    return await work(engine);
  } finally {
    await engine.close();
  }
}
