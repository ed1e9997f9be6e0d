import { eq } from 'drizzle-orm';
import { revokeKiosks } from '#server/grid/devices/devices.ts';
import { randomKey } from '#server/platform/crypto.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { endCustomerSessions } from '#server/support/customers/sessions.ts';
import { announceBrandChange } from './announce.ts';
import { brands } from './schema.ts';

/** Whoever knew the old secret could sign in as any customer, so everything that it led to is revoked. */
export async function regenerateHudSecret(tx: Tx, brandId: number): Promise<string> {
  const hud_secret = randomKey();
  await tx.db.update(brands).set({ hud_secret }).where(eq(brands.id, brandId));
  await revokeKiosks(tx, brandId);
  await endCustomerSessions(tx, brandId);
  await announceBrandChange(tx, brandId);
  return hud_secret;
}
