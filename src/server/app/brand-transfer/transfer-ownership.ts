import { handOverCover } from '#server/billing/subscriptions/cover.ts';
import { returnBrandBalance } from '#server/billing/wallet/transfer.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import type { ActingMember } from '#server/brands/brand/change-brand.ts';
import { setRole } from '#server/brands/brand/members.ts';
import { teamOf } from '#server/brands/brand/queries.ts';
import { tellOfNewRole } from '#server/brands/team/change-role.ts';
import { report, type Tx } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/refusal.ts';

/** Makes a member the owner, and the owner a co-owner. Call it under the brand's lock. */
export async function transferOwnership(
  tx: Tx,
  { brand, user }: ActingMember,
  newOwnerId: number,
): Promise<void> {
  const heir = (await teamOf(tx, brand.id)).find((member) => member.user.id === newOwnerId);
  if (!heir) throw conflict('The member you chose is no longer on the team. Start the transfer again.');
  await setRole(tx, brand.id, user.id, 'co-owner');
  await setRole(tx, brand.id, newOwnerId, 'owner');
  await recordAudit(tx, { brand, user }, 'team.ownership_transferred', { name: heir.user.avatar_name });
  await returnBrandBalance(tx, brand, user);
  await handOverCover(tx, brand, newOwnerId);
  await report(tx, 'brand', { type: 'role-changed', brand, member: user, role: 'co-owner' });
  await tellOfNewRole(tx, brand, heir.user, heir.role, 'owner');
}
