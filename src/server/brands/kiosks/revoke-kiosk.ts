import { and, eq, type SQL } from 'drizzle-orm';
import { revokeObject } from '#server/grid/devices/revoke.ts';
import { devices, type DeviceRow } from '#server/grid/devices/schema.ts';
import { randomKey, sha256 } from '#server/platform/crypto.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { keyOf, noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { announceBrandChange } from '../brand/announce.ts';
import { lockEvenIfDeleted, updateBrand } from '../brand/change-brand.ts';
import type { BrandRow } from '../brand/schema.ts';

/** The old secret pairs nothing more. Kiosks that have paired keep their keys. */
export async function retireHudSecret(tx: Tx, brand: BrandRow): Promise<void> {
  await updateBrand(tx, brand, { hud_secret: randomKey() });
  await noteWithdrawal(tx, 'retired-secret', keyOf(brand));
  await announceBrandChange(tx, brand.id, 'kiosks');
}

/** Revokes any object. A kiosk's script could pair again in another, so the secret in it is retired too. */
export async function revokeWithScript(tx: Tx, objectId: number, which?: SQL): Promise<DeviceRow> {
  const [kiosk] = await tx.db
    .select()
    .from(devices)
    .where(and(eq(devices.id, objectId), eq(devices.kind, 'kiosk'), which));
  // A brand is locked before its kiosks.
  const brand = kiosk?.brand_id ? await lockEvenIfDeleted(tx, kiosk.brand_id) : undefined;
  const revoked = await revokeObject(tx, objectId, which);
  if (brand && revoked.secret_hash === sha256(brand.hud_secret)) await retireHudSecret(tx, brand);
  return revoked;
}
