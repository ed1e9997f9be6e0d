import { findFirstCover, requireRoomForBrand } from '#server/billing/subscriptions/slots.ts';
import { createDefaultCategories } from '#server/content/knowledge-base/edit-categories.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { randomKey } from '#server/platform/crypto.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { announceBrandChange } from './announce.ts';
import { brands, members } from './schema.ts';

/** Returns the new brand's id. */
export async function createBrand(
  tx: Tx,
  owner: UserRow,
  profile: { name: string; description: string },
): Promise<number> {
  if (tx.config.billing) await requireRoomForBrand(tx, owner.id);
  const now = tx.clock.now();
  const values = { ...profile, hud_secret: randomKey(), created_at: now };
  const { id } = theRow(await tx.db.insert(brands).values(values).returning());
  await tx.db.insert(members).values({ brand_id: id, user_id: owner.id, role: 'owner', joined_at: now });
  await createDefaultCategories(tx, id);
  if (tx.config.billing) await findFirstCover(tx, id, owner.id);
  await announceBrandChange(tx, id);
  return id;
}
