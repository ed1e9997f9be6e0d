import { randomBytes } from 'node:crypto';
import { eq, inArray, ne, sql, type SQL } from 'drizzle-orm';
import { StartupError } from '../startup-error.ts';
import type { Database } from './engine.ts';
import { settings } from './schema.ts';

export async function readSetting(db: Database, key: string): Promise<string | undefined> {
  const [row] = await db.select().from(settings).where(eq(settings.key, key));
  return row?.value;
}

export async function writeSetting(db: Database, key: string, value: string): Promise<void> {
  await db
    .insert(settings)
    .values({ key, value })
    .onConflictDoUpdate({ target: settings.key, set: { value } });
}

/** Returns whether the value differs from the stored one. Of two callers with the same value, one gets true. */
export async function changeSetting(db: Database, key: string, value: SQL): Promise<boolean> {
  const given = sql`excluded.value`;
  const changed = await db
    .insert(settings)
    .values({ key, value })
    .onConflictDoUpdate({ target: settings.key, set: { value: given }, setWhere: ne(settings.value, given) })
    .returning();
  return changed.length > 0;
}

export async function deleteSettings(db: Database, keys: string[]): Promise<void> {
  await db.delete(settings).where(inArray(settings.key, keys));
}

async function firstValue(db: Database, key: string, value: string): Promise<string> {
  await db.insert(settings).values({ key, value }).onConflictDoNothing();
  return (await readSetting(db, key)) ?? value;
}

/** Stamps a new database with its mode, refuses one of the other mode, and returns the desk's secret. */
export async function claimDatabase(db: Database, mode: 'demo' | 'live'): Promise<string> {
  const stamp = await firstValue(db, 'mode', mode);
  if (stamp !== mode) {
    throw new StartupError(
      `This database belongs to a ${stamp} desk and cannot open as a ${mode} one. Change DATA_DIR or DATABASE_URL.`,
    );
  }
  return firstValue(db, 'secret', randomBytes(32).toString('hex'));
}
