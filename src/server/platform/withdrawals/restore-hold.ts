import { deleteSettings, readSetting, writeSetting } from '../database/settings.ts';
import type { Desk } from '../desk/desk.ts';

// A restored desk may be a trial beside the real one. Until it knows otherwise, it sends and deletes nothing.

const SETTING = 'restored-from';

/** The time of the backup, while the desk is held. */
export async function heldSinceRestore({ db }: Pick<Desk, 'db'>): Promise<Date | null> {
  const time = await readSetting(db, SETTING);
  return time ? new Date(time) : null;
}

export function holdRestoredDesk({ db }: Pick<Desk, 'db'>, backupTime: string): Promise<void> {
  return writeSetting(db, SETTING, backupTime);
}

export async function releaseRestoredDesk(desk: Desk): Promise<void> {
  if (!(await heldSinceRestore(desk))) return;
  await deleteSettings(desk.db, [SETTING]);
  desk.events.emit({ type: 'webhooks-due' });
}
