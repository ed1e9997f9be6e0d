import { and, eq, ne } from 'drizzle-orm';
import { changeBrand } from '#server/brands/brand/change-brand.ts';
import { membershipsOf } from '#server/brands/brand/queries.ts';
import { members } from '#server/brands/brand/schema.ts';
import { leaveBrand } from '#server/brands/team/remove-member.ts';
import { revokePaymentHuds } from '#server/grid/devices/devices.ts';
import { knownBrowsers, users, type UserRow } from '#server/identity/auth/schema.ts';
import { endSessionsOf } from '#server/identity/auth/sessions.ts';
import { notifications } from '#server/identity/notifications/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/http/errors.ts';
import { deleteBrand } from '../brand-deletion/delete-brand.ts';

const NO_ACCOUNT = {
  password_hash: null,
  date_format: 'dd/mm/yyyy',
  im_notifications: true,
  last_login_at: null,
  last_seen_at: null,
} as const;

/** The user's row stays, with nothing but the avatar in it, so that tickets keep the name of who answered them. */
export async function deleteAccount(tx: Tx, user: UserRow): Promise<void> {
  // Read once: a second reading could find a brand that was handed to them meanwhile, and delete it below.
  const memberships = await membershipsOf(tx, user.id);
  const owned = memberships
    .filter(({ brand, role }) => role === 'owner' && !brand.purged_at)
    .map(({ brand }) => brand.name);
  if (owned.length > 0) {
    const them = owned.length === 1 ? 'it' : 'them';
    throw conflict(
      `You own ${new Intl.ListFormat('en').format(owned)}. Transfer or delete ${them} first.`,
      'owns_brand',
    );
  }
  for (const membership of memberships) {
    // All that they can still own is what a purge left.
    await changeBrand<unknown>(
      tx,
      { ...membership, user },
      membership.role === 'owner' ? deleteBrand : leaveBrand,
    );
  }
  await revokePaymentHuds(tx, user.avatar_uuid);
  // What is left is in deleted brands, which keep only their owner for the day they are restored.
  await tx.db.delete(members).where(and(eq(members.user_id, user.id), ne(members.role, 'owner')));
  await tx.db.delete(notifications).where(eq(notifications.user_id, user.id));
  await tx.db.delete(knownBrowsers).where(eq(knownBrowsers.avatar_uuid, user.avatar_uuid));
  await tx.db.update(users).set(NO_ACCOUNT).where(eq(users.id, user.id));
  await endSessionsOf(tx, user.id);
}
