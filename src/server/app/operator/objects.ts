import { and, asc, desc, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import type { Kit, pairedObject } from '#contracts/app/operator/routes.ts';
import type { DeviceKind } from '#contracts/grid/devices/kinds.ts';
import { later, MINUTE } from '#contracts/platform/time.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { avatars } from '#server/grid/avatars/schema.ts';
import { devices, type DeviceRow } from '#server/grid/devices/schema.ts';
import { handOutScript, KITS, readScript } from '#server/grid/devices/scripts.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { notFound } from '#server/platform/http/errors.ts';
import { offsetOf, PAGE_SIZE } from './paging.ts';

/** Every object reports at least once a minute. */
const QUIET_AFTER = 3 * MINUTE;

export const isPaired = isNull(devices.revoked_at);

export function isHeard({ clock }: Desk, { last_seen_at }: Pick<DeviceRow, 'last_seen_at'>): boolean {
  return later(last_seen_at, QUIET_AFTER) > clock.now();
}

export async function kitFor(desk: Desk, kind: DeviceKind, code: string): Promise<Kit> {
  const companions = KITS[kind].companions.map(async ({ name, file, copies }) => ({
    name,
    copies,
    script: await readScript(file),
  }));
  return {
    scripts: [
      { ...(await handOutScript(desk, { kind, code })), copies: 1 },
      ...(await Promise.all(companions)),
    ],
  };
}

export async function pairedObjects(
  desk: Desk,
  page: number,
  which?: SQL,
): Promise<z.output<typeof pairedObject>[]> {
  const rows = await desk.db
    .select({ device: devices, brand_name: brands.name, owner_name: avatars.name })
    .from(devices)
    .leftJoin(brands, eq(brands.id, devices.brand_id))
    .leftJoin(avatars, eq(avatars.uuid, devices.owner_uuid))
    .where(and(isPaired, which))
    .orderBy(desc(inArray(devices.kind, ['relay', 'terminal'])), asc(devices.id))
    .limit(PAGE_SIZE)
    .offset(offsetOf(page));
  return rows.map(({ device, ...names }) => ({ ...device, ...names, online: isHeard(desk, device) }));
}

export async function revokeObject({ db, clock }: Tx, objectId: number, which?: SQL): Promise<DeviceRow> {
  const [device] = await db
    .update(devices)
    .set({ revoked_at: clock.now() })
    .where(and(eq(devices.id, objectId), isPaired, which))
    .returning();
  if (!device) throw notFound('There is no such paired object.');
  return device;
}
