import { and, eq, inArray, isNull, ne, type SQL } from 'drizzle-orm';
import type { DeviceKind } from '#contracts/grid/devices/kinds.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { devices, pairingCodes } from './schema.ts';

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

/** A relay sees access codes, so a new operator keeps no other avatar's, nor a script that could still pair one. */
export async function revokeRelaysOfOthers(desk: Desk, operatorUuid: string): Promise<void> {
  await desk.db
    .delete(pairingCodes)
    .where(and(inArray(pairingCodes.kind, ['relay', 'terminal']), isNull(pairingCodes.device_id)));
  await revoke(desk, 'relay', ne(devices.owner_uuid, operatorUuid));
}
