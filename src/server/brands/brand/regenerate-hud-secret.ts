import { eq } from 'drizzle-orm';
import { revokeKiosks } from '#server/grid/devices/revoke.ts';
import { randomKey } from '#server/platform/crypto.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { report, type Tx } from '#server/platform/desk/desk.ts';
import { announceBrandChange } from './announce.ts';
import { brands } from './schema.ts';

/** Whoever knew the old secret could sign in as any customer, so everything that it led to is revoked. */
export async function regenerateHudSecret(tx: Tx, brandId: number): Promise<string> {
  const hud_secret = randomKey();
  const brand = theRow(
    await tx.db.update(brands).set({ hud_secret }).where(eq(brands.id, brandId)).returning(),
  );
  await revokeKiosks(tx, brandId);
  await report(tx, 'brand', { type: 'secret-regenerated', brand });
  await announceBrandChange(tx, brandId, 'kiosks');
  return hud_secret;
}
