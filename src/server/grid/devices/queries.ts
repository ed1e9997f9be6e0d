import { and, eq, isNull, type Placeholder, type SQL } from 'drizzle-orm';
import { later, MINUTE } from '#contracts/platform/time.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { devices, type DeviceRow } from './schema.ts';

/** Every object reports at least once a minute. */
const QUIET_AFTER = 3 * MINUTE;

export const isPaired = isNull(devices.revoked_at);

export function isHeard({ clock }: Desk, { last_seen_at }: Pick<DeviceRow, 'last_seen_at'>): boolean {
  return later(last_seen_at, QUIET_AFTER) > clock.now();
}

export function isKioskOf(brandId: number | Placeholder): SQL | undefined {
  return and(eq(devices.kind, 'kiosk'), eq(devices.brand_id, brandId), isPaired);
}
