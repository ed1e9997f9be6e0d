import { openArchive, restoreArchive } from '../features/backups/restore.ts';
import { systemClock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import { openDatabase } from '../platform/database/open.ts';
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
