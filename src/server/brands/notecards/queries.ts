import { and, inArray, type SQL } from 'drizzle-orm';
import { TEMPLATE_TYPES, type TemplateType } from '#contracts/brands/templates/placeholders.ts';
import { isKioskOf } from '#server/grid/devices/queries.ts';
import { devices } from '#server/grid/devices/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { kioskNotecards } from './schema.ts';

/** A notecard that a script cannot read, such as one with a landmark in it, can still be given. */
export const isGivable = inArray(kioskNotecards.state, ['reading', 'read', 'unreadable', 'too_long']);

export const isTemplateType = (name: string): name is TemplateType =>
  TEMPLATE_TYPES.some((type) => type === name);

/** Whether any of a brand's kiosks holds such a notecard. */
export async function holdsCard({ db }: Desk, brandId: number, which: SQL | undefined): Promise<boolean> {
  const kiosks = db.select({ id: devices.id }).from(devices).where(isKioskOf(brandId));
  return (await db.$count(kioskNotecards, and(inArray(kioskNotecards.device_id, kiosks), which))) > 0;
}
