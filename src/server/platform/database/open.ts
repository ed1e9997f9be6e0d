import { mkdir } from 'node:fs/promises';
import type { Config } from '../config.ts';
import { StartupError } from '../startup-error.ts';
import type { Engine } from './engine.ts';

/** Opens the configured database as it is, without migrating it. Only the engine in use is loaded. */
export async function openDatabase({ databaseUrl, databaseConnections, dataDir }: Config): Promise<Engine> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new StartupError(`DATA_DIR cannot be used: ${error.message}.`);
  });
  if (databaseUrl) return (await import('./postgres.ts')).openPostgres(databaseUrl, databaseConnections);
  return (await import('./embedded.ts')).openEmbedded(dataDir);
}
