import type { BackupKind } from '#contracts/app/backups/routes.ts';
import { DAY, HOUR, later } from '#contracts/platform/time.ts';
import { operatorIds } from '#server/identity/auth/operators.ts';
import type { News } from '#server/identity/notifications/catalogue.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import { readSetting, writeSetting } from '#server/platform/database/settings.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { reasonOf } from '#server/platform/log.ts';
import { heldSinceRestore } from '#server/platform/withdrawals/restore-hold.ts';
import { keepBackup } from './kept-backups.ts';
import { forgetBackupState, readFailure, STATE } from './state.ts';

const RETRY_PAUSE = HOUR;

/** The last time at which a nightly backup fell due. */
function lastNight({ clock, config }: Desk): string {
  const offset = config.backups.hour * HOUR;
  return new Date(Math.floor((clock.now().getTime() - offset) / DAY) * DAY + offset).toISOString();
}

async function isNightlyDue(desk: Desk): Promise<boolean> {
  if (!desk.config.backups.nightly || (await heldSinceRestore(desk))) return false;
  const done = await readSetting(desk.db, STATE.night);
  // A new desk has nothing to lose before its first night.
  if (!done) await writeSetting(desk.db, STATE.night, lastNight(desk));
  if (!done || done >= lastNight(desk)) return false;
  const failure = await readFailure(desk.db);
  return !failure || later(failure.at, RETRY_PAUSE) <= desk.clock.now();
}

async function tellOperator(tx: Tx, news: News): Promise<void> {
  await notify(tx, await operatorIds(tx), { ...news, link: '/operator?tab=backups', severity: 'critical' });
}

/** The operator is told once for each run of failures. */
function recordFailure(desk: Desk, error: unknown): Promise<void> {
  return transact(desk, async (tx) => {
    const isFirst = !(await readFailure(tx.db));
    await writeSetting(tx.db, STATE.failure, JSON.stringify({ at: tx.clock.now(), reason: reasonOf(error) }));
    if (isFirst) await tellOperator(tx, { kind: 'operator.backup_failed', values: {} });
  });
}

async function attempt(desk: Desk, kind: BackupKind): Promise<boolean> {
  try {
    const { name, lacksMore, ...written } = await keepBackup(desk, kind);
    desk.log[written.missingFiles > 0 ? 'warn' : 'info']({ backup: name, ...written }, 'Made a backup');
    if (lacksMore) {
      const values = { missing: written.missingFiles };
      await transact(desk, (tx) => tellOperator(tx, { kind: 'operator.backup_incomplete', values }));
    }
    await forgetBackupState(desk.db, [STATE.failure]);
    return true;
  } catch (err) {
    desk.log.error({ err }, 'A backup failed');
    await recordFailure(desk, err);
    return false;
  }
}

/** Makes the backup that the operator asked for, and the night's. Only one process may run it at a time. */
export async function makeDueBackups(desk: Desk): Promise<void> {
  if (await readSetting(desk.db, STATE.wanted)) {
    await attempt(desk, 'manual');
    await forgetBackupState(desk.db, [STATE.wanted]);
  }
  const night = lastNight(desk);
  if ((await isNightlyDue(desk)) && (await attempt(desk, 'nightly')))
    await writeSetting(desk.db, STATE.night, night);
}
