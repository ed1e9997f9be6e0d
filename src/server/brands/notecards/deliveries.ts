import { and, asc, eq, exists, gt, inArray, isNull, lte, or, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { TemplateType } from '#contracts/brands/templates/placeholders.ts';
import { id } from '#contracts/platform/fields.ts';
import { DAY, later, MINUTE } from '#contracts/platform/time.ts';
import { isKioskOf } from '#server/grid/devices/queries.ts';
import { devices, type DeviceRow } from '#server/grid/devices/schema.ts';
import { readLines, type Line } from '#server/grid/protocol/lines.ts';
import { theRow, type Database } from '#server/platform/database/engine.ts';
import { prepared, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { heldSinceRestore } from '#server/platform/withdrawals/restore-hold.ts';
import type { BrandRow } from '../brand/schema.ts';
import { isGivable } from './queries.ts';
import { kioskNotecards, notecardDeliveries as deliveries } from './schema.ts';

const LIFETIME = DAY;
/** After this, another kiosk may give it. */
const LEASE = 3 * MINUTE;

export const givesNotecards = (brand: BrandRow): boolean =>
  brand.inworld_notifications_enabled && brand.inworld_notecard_enabled && !brand.suspended_at;

type Notecard = Placeholders<{ brandId: number; name: TemplateType }>;

/** Whether a kiosk of the brand can give this notecard. */
export const isHeld = (db: Database, $: Notecard): SQL<boolean> =>
  sql`${exists(
    db
      .select({ id: devices.id })
      .from(kioskNotecards)
      .innerJoin(devices, eq(devices.id, kioskNotecards.device_id))
      .where(and(isKioskOf($.brandId), eq(kioskNotecards.name, $.name), isGivable)),
  )}`;

const selectHeld = prepared(($: Notecard, db) => db.select({ held: isHeld(db, $) }).from(sql`(select) once`));

/** Has a kiosk give the brand's notecard of this name, if one holds it. An avatar waits for one copy at most. */
export async function queueNotecard(tx: Tx, brand: BrandRow, to: string, name: TemplateType): Promise<void> {
  if (!givesNotecards(brand)) return;
  if (!theRow(await selectHeld(tx, { brandId: brand.id, name })).held) return;
  await tx.db
    .insert(deliveries)
    .values({ brand_id: brand.id, avatar_uuid: to, name, expires_at: later(tx.clock.now(), LIFETIME) })
    .onConflictDoNothing();
}

/** The order to give one notecard. A kiosk gets the same order again until it says that it gave it. */
export async function nextDelivery({ db, clock }: Tx, brand: BrandRow, kiosk: DeviceRow): Promise<Line[]> {
  if (!givesNotecards(brand)) return [];
  const now = clock.now();
  const held = db
    .select({ name: kioskNotecards.name })
    .from(kioskNotecards)
    .where(and(eq(kioskNotecards.device_id, kiosk.id), isGivable));
  const [next] = await db
    .select()
    .from(deliveries)
    .where(
      and(
        eq(deliveries.brand_id, brand.id),
        gt(deliveries.expires_at, now),
        inArray(deliveries.name, held),
        or(
          isNull(deliveries.leased_by),
          eq(deliveries.leased_by, kiosk.id),
          lte(deliveries.leased_until, now),
        ),
      ),
    )
    .orderBy(asc(deliveries.id))
    .limit(1)
    .for('update', { skipLocked: true });
  if (!next || (await heldSinceRestore({ db }))) return [];
  await db
    .update(deliveries)
    .set({ leased_by: kiosk.id, leased_until: later(now, LEASE) })
    .where(eq(deliveries.id, next.id));
  return [['give', next.id, next.avatar_uuid, next.name]];
}

export async function confirmDelivery({ db }: Tx, kiosk: DeviceRow, lines: string[][]): Promise<void> {
  const [given] = readLines(lines, 'gave', z.tuple([z.literal('').or(id)])).flat();
  if (given)
    await db.delete(deliveries).where(and(eq(deliveries.id, given), eq(deliveries.leased_by, kiosk.id)));
}

export async function withdrawNotecards({ db }: Tx, brandId: number, avatarUuid: string): Promise<void> {
  await db
    .delete(deliveries)
    .where(and(eq(deliveries.brand_id, brandId), eq(deliveries.avatar_uuid, avatarUuid)));
}

export async function sweepNotecards({ db, clock }: Desk): Promise<void> {
  await db.delete(deliveries).where(lte(deliveries.expires_at, clock.now()));
}
