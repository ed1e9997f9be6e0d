import { and, desc, eq, isNotNull } from 'drizzle-orm';
import { DAY, later } from '#contracts/platform/time.ts';
import { isHeard, isPaired } from '#server/grid/devices/queries.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { mac } from '#server/platform/crypto.ts';
import { readSetting, writeSetting } from '#server/platform/database/settings.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { lockMoney } from './ledger.ts';
import { terminalMarks } from './schema.ts';

/** Authorises nothing. Only the real terminal can tell it to whoever touches it, which shows that it is real. */
export function pinOf(desk: Desk, avatarUuid: string): string {
  return String(parseInt(mac(desk, 'payment-pin', avatarUuid).slice(0, 12), 16) % 10_000).padStart(4, '0');
}

/** The terminal that was heard from last. */
export async function findTerminal(
  desk: Desk,
): Promise<{ region: string; slurl: string; online: boolean } | null> {
  const [terminal] = await desk.db
    .select()
    .from(devices)
    .where(and(eq(devices.kind, 'terminal'), isPaired, isNotNull(devices.last_request_id)))
    .orderBy(desc(devices.last_seen_at))
    .limit(1);
  if (!terminal?.slurl) return null;
  const online = isHeard(desk, terminal);
  return { region: terminal.region, slurl: terminal.slurl, online };
}

interface Report {
  /** The numbers of the oldest payment that the terminal still keeps, and of the first in this report. */
  oldest: number;
  first: number;
  count: number;
}

/** Tells this desk's payments from another's, in a terminal that has served both. It survives a move and a restore. */
export const deskMark = (desk: Desk): string => mac(desk, 'terminal', 'desk').slice(0, 8);

const RESTORED_AT = 'terminals-restored-at';
/** How long after a restore a terminal that paired since the backup can be paired again, and bring its payments back. */
const RECOVERY = 30 * DAY;

/**
 * Notes how far a terminal has reported. If it has gone past payments that this database never heard, as after
 * a restore from backup, `replayFrom` is the number from which it must report again.
 */
export async function markReport(
  tx: Tx,
  device_id: number,
  { oldest, first, count }: Report,
): Promise<{ replayFrom?: number; inherited: number }> {
  await lockMoney(tx);
  const [known] = await tx.db.select().from(terminalMarks).where(eq(terminalMarks.device_id, device_id));
  const mark = known ?? { device_id, heard: 0, inherited: (await wasJustRestored(tx)) ? 0 : first };
  const firstMissing = Math.max(mark.heard, oldest);
  const heard = firstMissing < first ? mark.heard : first + count;
  if (heard !== known?.heard)
    await tx.db
      .insert(terminalMarks)
      .values({ ...mark, heard })
      .onConflictDoUpdate({ target: terminalMarks.device_id, set: { heard } });
  return { replayFrom: firstMissing < first ? firstMissing : undefined, inherited: mark.inherited };
}

async function wasJustRestored({ db, clock }: Desk): Promise<boolean> {
  return later(new Date((await readSetting(db, RESTORED_AT)) ?? 0), RECOVERY) > clock.now();
}

/** After a restore, has every terminal report all that it keeps again. Nothing is credited twice. */
export async function askForReplay(tx: Tx): Promise<void> {
  await lockMoney(tx);
  await tx.db.update(terminalMarks).set({ heard: 0 });
  await writeSetting(tx.db, RESTORED_AT, tx.clock.now().toISOString());
}
