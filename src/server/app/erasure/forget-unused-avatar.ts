import { and, eq, ne } from 'drizzle-orm';
import { invitations } from '#server/brands/invitations/schema.ts';
import { forgetAvatar } from '#server/grid/avatars/queries.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { accessCodes, users } from '#server/identity/auth/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { ERASED_NAME } from '#server/support/customers/change-customer.ts';
import { customers, type CustomerRow } from '#server/support/customers/schema.ts';

/** Takes an erased customer out of the desk's directory of names, unless they have another part in the desk. */
export async function forgetUnusedAvatar(tx: Tx, { id, avatar_uuid: uuid }: CustomerRow): Promise<void> {
  const { db } = tx;
  const uses = [
    await db.$count(
      customers,
      and(eq(customers.avatar_uuid, uuid), ne(customers.id, id), ne(customers.avatar_name, ERASED_NAME)),
    ),
    await db.$count(users, eq(users.avatar_uuid, uuid)),
    await db.$count(accessCodes, eq(accessCodes.avatar_uuid, uuid)),
    await db.$count(invitations, eq(invitations.avatar_uuid, uuid)),
    await db.$count(devices, eq(devices.owner_uuid, uuid)),
  ];
  if (uses.every((count) => count === 0)) await forgetAvatar(tx, uuid);
}
