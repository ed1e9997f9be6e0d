import { systemClock } from '#server/platform/clock.ts';
import type { Config } from '#server/platform/config.ts';
import { openDatabase } from '#server/platform/database/open.ts';
import { openArchive, restoreArchive } from '../backups/restore.ts';
import { describeTally, printProgress } from './progress.ts';

export async function restore(config: Config, file: string): Promise<string> {
  const report = printProgress();
  const archive = await openArchive(file, config, report);
  const engine = await openDatabase(config);
  try {
    const tally = await restoreArchive({ config, db: engine.db, clock: systemClock }, archive, report);
    return `Restored the desk as it was at ${archive.manifest.created_at}: ${describeTally(tally)}.`;
  } finally {
    await engine.close();
  }
}
