import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { systemClock } from '#server/platform/clock.ts';
import type { Config } from '#server/platform/config.ts';
import type { Engine } from '#server/platform/database/engine.ts';
import {
  knownMigrations,
  migrate,
  migrationLevel,
  type Migration,
} from '#server/platform/database/migrations.ts';
import { openDatabase } from '#server/platform/database/open.ts';
import { reasonOf } from '#server/platform/log.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { openFileStore } from '#server/platform/storage/open.ts';
import { keepBackup, backupPlaceOf } from '../backups/kept-backups.ts';

async function backUpBeforeUpgrade(
  config: Config,
  { db }: Engine,
  say: (line: string) => void,
): Promise<void> {
  say('This release changes the database. Making a backup first…');
  const source = { config, db, clock: systemClock, files: await openFileStore(config) };
  const { name } = await keepBackup(source, 'before-upgrade').catch((error: unknown) => {
    throw new StartupError(
      `The backup in ${backupPlaceOf(config)} failed, so the database was not upgraded: ${reasonOf(error)}.`,
    );
  });
  say(`It is ${name}, in ${backupPlaceOf(config)}`);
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
