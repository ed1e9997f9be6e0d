import type { Tx } from '#server/platform/desk.ts';
import { recordAudit } from '../audit-log/record.ts';
import { updateBrand, type Actor } from '../brands/change-brand.ts';
import { teamOf } from '../brands/queries.ts';
import { endCustomerSessions } from '../customers/sessions.ts';
import { revokeInvitationsBy } from '../invitations/invite.ts';
import { notify } from '../notifications/notify.ts';
import { leaveSubscription, saveCover } from '../subscriptions/cover.ts';
import { returnBrandBalance } from '../wallet/transfer.ts';

/** Hides a brand from everyone at once. Its records stay, so that it can be restored. Call it under its lock. */
export async function deleteBrand(tx: Tx, { brand, user: owner }: Actor): Promise<void> {
  await updateBrand(tx, brand, { deleted_at: tx.clock.now() });
  await recordAudit(tx, { brand, user: owner }, 'data.brand_deleted', 'Deleted the brand');
  await returnBrandBalance(tx, brand, owner);
  // Only a slot that it holds now can be given back to it.
  if (!(await leaveSubscription(tx, brand.id)))
    await saveCover(tx, brand.id, { former_subscription_id: null });
  await endCustomerSessions(tx, brand.id);
  const team = (await teamOf(tx, brand.id)).map(({ user }) => user.id);
  for (const userId of team) await revokeInvitationsBy(tx, brand.id, userId);
  const others = team.filter((userId) => userId !== owner.id);
  await notify(tx, others, { message: `${owner.avatar_name} deleted ${brand.name}.`, severity: 'warning' });
}
