import { and, eq, isNull, type SQL } from 'drizzle-orm';
import type { DeviceKind } from '#contracts/inworld.ts';
import type { Desk } from '#server/platform/desk.ts';
import { devices } from './schema.ts';

async function revoke({ db, clock }: Desk, kind: DeviceKind, whose: SQL): Promise<void> {
  await db
    .update(devices)
    .set({ revoked_at: clock.now() })
    .where(and(eq(devices.kind, kind), whose, isNull(devices.revoked_at)));
}

export function revokeKiosks(desk: Desk, brandId: number): Promise<void> {
  return revoke(desk, 'kiosk', eq(devices.brand_id, brandId));
}

export function revokePaymentHuds(desk: Desk, avatarUuid: string): Promise<void> {
  return revoke(desk, 'payment-hud', eq(devices.owner_uuid, avatarUuid));
}
