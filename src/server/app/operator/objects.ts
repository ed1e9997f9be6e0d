import { and, asc, desc, eq, inArray, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import type { pairedObject } from '#contracts/grid/devices/records.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { avatars } from '#server/grid/avatars/schema.ts';
import { isHeard, isPaired } from '#server/grid/devices/queries.ts';
import { devices } from '#server/grid/devices/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { offsetOf, PAGE_SIZE } from './paging.ts';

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
