import { and, eq, inArray, isNull } from 'drizzle-orm';
import { addDevice, type PairKiosk } from '#server/grid/devices/pairing.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { needsNewScript } from '#server/grid/devices/scripts.ts';
import { sha256 } from '#server/platform/crypto.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { brands } from '../brand/schema.ts';
import { offerKioskSlurl } from './kiosk-actions.ts';

export const pairKiosk: PairKiosk = async (tx, device, secret, brandId) => {
  // Locked, so that no kiosk slips in on a secret that is being regenerated.
  const [brand] = await tx.db
    .select()
    .from(brands)
    .where(and(eq(brands.hud_secret, secret), isNull(brands.deleted_at)))
    .for('no key update');
  if (!brand || (brandId !== '' && brandId !== String(brand.id))) {
    throw needsNewScript(401, 'wrong_secret', "The HUD secret is not this brand's.");
  }

  await offerKioskSlurl(tx, brand, device.slurl);
  return addDevice(tx, { ...device, brand_id: brand.id, secret_hash: sha256(secret) });
};

/** Regenerating the HUD secret locks a brand and then its kiosks. A request takes the same order, or they could deadlock. */
export async function lockBrandOfDevice({ db }: Tx, deviceId: number): Promise<void> {
  const itsBrand = db.select({ id: devices.brand_id }).from(devices).where(eq(devices.id, deviceId));
  await db.select({ id: brands.id }).from(brands).where(inArray(brands.id, itsBrand)).for('key share');
}
