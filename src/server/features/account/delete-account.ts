import { and, eq, ne } from 'drizzle-orm';
import type { Tx } from '#server/platform/desk.ts';
import { conflict } from '#server/platform/http/errors.ts';
import { knownBrowsers, users, type UserRow } from '../auth/schema.ts';
import { endSessionsOf } from '../auth/sessions.ts';
import { changeBrand } from '../brands/change-brand.ts';
import { membershipsOf } from '../brands/queries.ts';
import { members } from '../brands/schema.ts';
import { revokePaymentHuds } from '../inworld/devices.ts';
import { notifications } from '../notifications/schema.ts';
import { deleteBrand } from '../ownership/delete-brand.ts';
import { leaveBrand } from '../team/remove-member.ts';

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
