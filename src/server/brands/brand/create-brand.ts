import type { UserRow } from '#server/identity/auth/schema.ts';
import { randomKey } from '#server/platform/crypto.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { report, type Tx } from '#server/platform/desk/desk.ts';
import { announceBrandChange } from './announce.ts';
import { addMember } from './members.ts';
import { brands } from './schema.ts';

/** Returns the new brand's id. */
export async function createBrand(
  tx: Tx,
  owner: UserRow,
  profile: { name: string; description: string },
): Promise<number> {
  const values = { ...profile, hud_secret: randomKey(), created_at: tx.clock.now() };
  const brand = theRow(await tx.db.insert(brands).values(values).returning());
  await addMember(tx, brand.id, owner.id, 'owner');
  await report(tx, 'brand', { type: 'created', brand, owner });
  await announceBrandChange(tx, brand.id, 'access');
  return brand.id;
}
