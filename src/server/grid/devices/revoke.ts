import { and, eq, inArray, isNull, ne, type SQL } from 'drizzle-orm';
import type { DeviceKind } from '#contracts/grid/devices/kinds.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { notFound } from '#server/platform/refusal.ts';
import { keyOf, noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { isPaired } from './queries.ts';
import { devices, pairingCodes, type DeviceRow } from './schema.ts';

export async function revokeDevices(desk: Desk, which: SQL | undefined): Promise<DeviceRow[]> {
  const revoked = await desk.db
    .update(devices)
    .set({ revoked_at: desk.clock.now() })
    .where(and(which, isPaired))
    .returning();
  for (const { id, paired_at } of revoked)
    await noteWithdrawal(desk, 'device', keyOf({ id, created_at: paired_at }));
  return revoked;
}

async function revoke(desk: Desk, kind: DeviceKind, whose: SQL): Promise<void> {
  await revokeDevices(desk, and(eq(devices.kind, kind), whose));
}

export async function revokeObject(tx: Tx, objectId: number, which?: SQL): Promise<DeviceRow> {
  const [device] = await revokeDevices(tx, and(eq(devices.id, objectId), which));
  if (!device) throw notFound('There is no such paired object.');
  return device;
}

export function revokeKiosks(desk: Desk, brandId: number): Promise<void> {
  return revoke(desk, 'kiosk', eq(devices.brand_id, brandId));
}

export function revokePaymentHuds(desk: Desk, avatarUuid: string): Promise<void> {
  return revoke(desk, 'payment-hud', eq(devices.owner_uuid, avatarUuid));
}

/**
 * A relay sees access codes, and a terminal pays its owner. So a new operator keeps no other avatar's, nor a script
 * that could still pair one.
 */
export async function revokeDevicesOfFormerOperator(desk: Desk, operatorUuid: string): Promise<void> {
  await desk.db
    .delete(pairingCodes)
    .where(and(inArray(pairingCodes.kind, ['relay', 'terminal']), isNull(pairingCodes.device_id)));
  for (const kind of ['relay', 'terminal'] as const)
    await revoke(desk, kind, ne(devices.owner_uuid, operatorUuid));
}

/** Scripts of a brand that a member has fetched no longer pair. */
export async function voidPairingCodes(
  { db }: Tx,
  brandId: number,
  kind: DeviceKind,
  memberUuid: string,
): Promise<void> {
  await db
    .delete(pairingCodes)
    .where(
      and(
        eq(pairingCodes.brand_id, brandId),
        eq(pairingCodes.kind, kind),
        eq(pairingCodes.issued_to, memberUuid),
      ),
    );
}
