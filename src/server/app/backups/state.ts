import type { Database } from '#server/platform/database/engine.ts';
import { deleteSettings, readSetting } from '#server/platform/database/settings.ts';

/** Kept in the database, so that every process sees them and a restart forgets none. */
export const STATE = {
  /** Present from the operator's request until its backup is made, or fails. */
  wanted: 'backup-wanted',
  /** The last night that has its backup. */
  night: 'backup-night',
  /** The last attempt, if it failed. */
  failure: 'backup-failure',
} as const;

export interface Failure {
  at: Date;
  reason: string;
}

export async function readFailure(db: Database): Promise<Failure | null> {
  const text = await readSetting(db, STATE.failure);
  if (!text) return null;
  const { at, reason } = JSON.parse(text) as Record<keyof Failure, string>;
  return { at: new Date(at), reason };
}

export async function forgetBackupState(db: Database, keys: string[] = Object.values(STATE)): Promise<void> {
  await deleteSettings(db, keys);
}
