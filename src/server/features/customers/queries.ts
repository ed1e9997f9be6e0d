import { toDisplayName } from '#contracts/avatar-names.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk.ts';
import type { Avatar } from '../avatars/queries.ts';
import { customers, type CustomerRow } from './schema.ts';

/** The brand's record of an avatar, under the name that was last reported for it. */
export async function ensureCustomer(
  { db, clock }: Desk,
  brandId: number,
  avatar: Avatar,
): Promise<CustomerRow> {
  const avatar_name = toDisplayName(avatar.name);
  return theRow(
    await db
      .insert(customers)
      .values({ brand_id: brandId, avatar_uuid: avatar.uuid, avatar_name, created_at: clock.now() })
      .onConflictDoUpdate({ target: [customers.brand_id, customers.avatar_uuid], set: { avatar_name } })
      .returning(),
  );
}
