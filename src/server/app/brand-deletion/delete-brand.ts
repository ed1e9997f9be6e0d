import { leaveSubscription, saveCover } from '#server/billing/subscriptions/cover.ts';
import { returnBrandBalance } from '#server/billing/wallet/transfer.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { updateBrand, type ActingMember } from '#server/brands/brand/change-brand.ts';
import { teamOf } from '#server/brands/brand/queries.ts';
import { revokeInvitationsBy } from '#server/brands/invitations/invite.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { keyOf, noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { signOutCustomersOf } from '#server/support/customers/sessions.ts';

/** Hides a brand from everyone at once. Its records stay, so that it can be restored. Call it under its lock. */
export async function deleteBrand(tx: Tx, { brand, user: owner }: ActingMember): Promise<void> {
  await updateBrand(tx, brand, { deleted_at: tx.clock.now() });
  await recordAudit(tx, { brand, user: owner }, 'data.brand_deleted');
  await noteWithdrawal(tx, 'brand', { brand: keyOf(brand), isDeleted: true }, { about: keyOf(brand) });
  await returnBrandBalance(tx, brand, owner);
  // Only a slot that it holds now can be given back to it.
  if (!(await leaveSubscription(tx, brand.id)))
    await saveCover(tx, brand.id, { former_subscription_id: null });
  await signOutCustomersOf(tx, brand.id);
  const team = (await teamOf(tx, brand.id)).map(({ user }) => user.id);
  for (const userId of team) await revokeInvitationsBy(tx, brand.id, userId);
  const others = team.filter((userId) => userId !== owner.id);
  await notify(tx, others, {
    kind: 'brand.deleted',
    values: { brand: brand.name, by: owner.avatar_name },
    severity: 'warning',
  });
}
