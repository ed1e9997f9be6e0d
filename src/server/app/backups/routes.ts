import { readSetting, writeSetting } from '#server/platform/database/settings.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { heldSinceRestore, releaseRestoredDesk } from '#server/platform/withdrawals/restore-hold.ts';
import { logAct } from '../operator/log.ts';
import { backupPlaceOf, listBackups } from './kept-backups.ts';
import { readFailure, STATE } from './state.ts';

export function backupRoutes(route: Router): void {
  route('GET /operator/backups', async ({ desk: { config, db } }) => ({
    // Read before the list, so that a backup which is no longer under way is in it.
    under_way: (await readSetting(db, STATE.wanted)) !== undefined,
    failure: await readFailure(db),
    held_since_restore: await heldSinceRestore({ db }),
    backups: await listBackups(config),
    place: backupPlaceOf(config),
    nightly_hour: config.backups.nightly ? config.backups.hour : null,
    kept: config.backups.keep,
  }));

  route('POST /operator/confirm-restore', ({ desk, caller }) =>
    transact(desk, async (tx) => {
      await releaseRestoredDesk(tx);
      return logAct(tx, caller.user, 'Confirmed that this restored desk is the real one');
    }),
  );

  route('POST /operator/backups', ({ desk, caller }) =>
    transact(desk, async (tx) => {
      await writeSetting(tx.db, STATE.wanted, tx.clock.now().toISOString());
      tx.events.emit({ type: 'backup-wanted' });
      return logAct(tx, caller.user, 'Started a backup');
    }),
  );
}
