import { and, eq } from 'drizzle-orm';
import { isStandInKey, toDisplayName } from '#contracts/grid/avatars/names.ts';
import type { Avatar } from '#server/grid/avatars/queries.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { report, transact, type Desk } from '#server/platform/desk/desk.ts';
import { customers, type CustomerRow } from './schema.ts';

export async function findCustomer(
  { db }: Desk,
  brandId: number,
  uuid: string,
): Promise<CustomerRow | undefined> {
  const [customer] = await db
    .select()
    .from(customers)
    .where(and(eq(customers.brand_id, brandId), eq(customers.avatar_uuid, uuid)));
  return customer;
}

/** The brand's record of an avatar, under the name that was last reported for it. */
export async function ensureCustomer(desk: Desk, brandId: number, avatar: Avatar): Promise<CustomerRow> {
  const avatar_name = toDisplayName(avatar.name);
  const known = await findCustomer(desk, brandId, avatar.uuid);
  if (known?.avatar_name === avatar_name) return known;

  return transact(desk, async (tx) => {
    const customer = theRow(
      await tx.db
        .insert(customers)
        .values({ brand_id: brandId, avatar_uuid: avatar.uuid, avatar_name, created_at: desk.clock.now() })
        .onConflictDoUpdate({ target: [customers.brand_id, customers.avatar_uuid], set: { avatar_name } })
        .returning(),
    );
    await report(tx, 'customer', { type: known ? 'renamed' : 'arrived', customer });
    // They may have gained a block or "stop IMs" that was imported under their name.
    return (await findCustomer(tx, brandId, avatar.uuid)) ?? customer;
  });
}

export const takesIms = ({ ims_stopped, avatar_uuid }: CustomerRow): boolean =>
  !ims_stopped && !isStandInKey(avatar_uuid);
