import { and, asc, eq, inArray, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import type { box } from '#contracts/commerce/boxes/routes.ts';
import { BOX_KINDS, type BoxKind } from '#contracts/grid/devices/kinds.ts';
import { avatars } from '#server/grid/avatars/schema.ts';
import { isHeard, isPaired } from '#server/grid/devices/queries.ts';
import { devices } from '#server/grid/devices/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';

/** The brand's paired boxes, of one kind or of both. */
export function isBoxOf(brandId: number, kind?: BoxKind): SQL | undefined {
  return and(inArray(devices.kind, kind ? [kind] : BOX_KINDS), eq(devices.brand_id, brandId), isPaired);
}

export async function boxesOf(desk: Desk, brandId: number, kind?: BoxKind): Promise<z.output<typeof box>[]> {
  const rows = await desk.db
    .select({ device: devices, owner_name: avatars.name })
    .from(devices)
    .leftJoin(avatars, eq(avatars.uuid, devices.owner_uuid))
    .where(isBoxOf(brandId, kind))
    .orderBy(asc(devices.id));
  return rows.map(({ device, owner_name }) => {
    const { id, owner_uuid, region, slurl, last_seen_at } = device;
    const online = isHeard(desk, device);
    return { id, kind: device.kind as BoxKind, owner_uuid, owner_name, region, slurl, online, last_seen_at };
  });
}
