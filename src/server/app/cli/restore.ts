import { plural } from '#contracts/platform/text.ts';
import { systemClock } from '#server/platform/clock.ts';
import type { Config } from '#server/platform/config.ts';
import type { Database } from '#server/platform/database/engine.ts';
import { openDatabase } from '#server/platform/database/open.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { openArchive, restoreArchive } from '../backups/restore.ts';
import { createDesk } from '../create-desk.ts';
import { describeTally, printProgress } from './progress.ts';

export async function restore(config: Config, file: string): Promise<string> {
  const report = printProgress();
  const archive = await openArchive(file, config, report);
  const engine = await openDatabase(config);
  try {
    const deskOn = (db: Database): Promise<Desk> => createDesk(config, db, systemClock);
    const { withdrawals, lostCorrections, completeUntil, ...tally } = await restoreArchive(
      { config, db: engine.db, deskOn },
      archive,
      report,
    );
    console.error(
      completeUntil
        ? `Repeated ${plural(withdrawals, 'removal')} of access or data. Their record ends at ${completeUntil.toISOString()}.`
        : 'There is no full record of what was revoked or erased since the backup. Everyone is signed out, and each owner is told what to check.',
    );
    for (const lost of lostCorrections) console.error(lost);
    console.error(
      'The desk sends and deletes nothing until its relay reports to it, or you confirm it in the operator console.',
    );
    return `Restored the desk as it was at ${archive.manifest.created_at}: ${describeTally(tally)}.`;
  } finally {
    await engine.close();
  }
}
