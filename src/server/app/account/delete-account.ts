import { eq } from 'drizzle-orm';
import { changeBrand } from '#server/brands/brand/change-brand.ts';
import { leaveDeletedBrands } from '#server/brands/brand/members.ts';
import { membershipsOf } from '#server/brands/brand/queries.ts';
import { leaveBrand } from '#server/brands/team/remove-member.ts';
import { revokePaymentHuds } from '#server/grid/devices/revoke.ts';
import { clearAccount } from '#server/identity/auth/clear-account.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { deleteNotifications } from '#server/identity/notifications/notify.ts';
import { notifications } from '#server/identity/notifications/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/refusal.ts';
import { forgetWithdrawal, noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { deleteBrand } from '../brand-deletion/delete-brand.ts';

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
      'brand',
      membership.role === 'owner' ? deleteBrand : leaveBrand,
    );
  }
  await revokePaymentHuds(tx, user.avatar_uuid);
  await leaveDeletedBrands(tx, user.id);
  await deleteNotifications(tx, eq(notifications.user_id, user.id));
  await clearAccount(tx, user);
  await forgetWithdrawal(tx, 'password', user.avatar_uuid);
  await noteWithdrawal(tx, 'account', { uuid: user.avatar_uuid });
}
