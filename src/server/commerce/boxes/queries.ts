import { and, asc, eq, inArray, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import type { box } from '#contracts/commerce/boxes/routes.ts';
import { BOX_KINDS, type BoxKind } from '#contracts/grid/devices/kinds.ts';
import { brands, type BrandRow } from '#server/brands/brand/schema.ts';
import { avatars } from '#server/grid/avatars/schema.ts';
import { isHeard, isPaired } from '#server/grid/devices/queries.ts';
import { devices, type DeviceRow } from '#server/grid/devices/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { notFound } from '#server/platform/refusal.ts';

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

/** The brand comes from the box's key, never from anything that it says. */
export async function brandOfBox({ db }: Desk, { brand_id }: DeviceRow): Promise<BrandRow> {
  const [brand] = brand_id === null ? [] : await db.select().from(brands).where(eq(brands.id, brand_id));
  if (!brand || brand.deleted_at)
    throw notFound("This box's brand was deleted. It works again if that is restored.");
  return brand;
}
