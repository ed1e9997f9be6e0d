import { handOverCover } from '#server/billing/subscriptions/cover.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import { addMember, setRole } from '#server/brands/brand/members.ts';
import { findMembership, ownerOf } from '#server/brands/brand/queries.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { revokeInvitationsTo } from '#server/brands/invitations/invite.ts';
import { depart } from '#server/brands/team/remove-member.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { report, type Tx } from '#server/platform/desk/desk.ts';
import { keyOf, noteWithdrawal } from '#server/platform/withdrawals/note.ts';

/**
 * Gives a brand to `heir` without its owner's word. The owner's avatar may be in other hands, so it leaves the team and
 * is not paid the brand's balance, as it is when an owner hands over. Call it under the brand's lock.
 */
export async function handOver(tx: Tx, brand: BrandRow, heir: UserRow): Promise<void> {
  const former = await ownerOf(tx, brand.id);
  if (former.id === heir.id) return;
  await noteWithdrawal(tx, 'handover', {
    brand: keyOf(brand),
    heir: { uuid: heir.avatar_uuid, name: heir.avatar_name },
  });
  await setRole(tx, brand.id, former.id, 'co-owner');
  await revokeInvitationsTo(tx, brand.id, heir.avatar_uuid);
  await ((await findMembership(tx, brand.id, heir.id)) ? setRole : addMember)(tx, brand.id, heir.id, 'owner');
  await recordAudit(tx, { brand }, 'team.handed_over', { from: former.avatar_name, name: heir.avatar_name });
  await handOverCover(tx, brand, heir.id);
  await report(tx, 'brand', { type: 'role-changed', brand, member: former, role: 'co-owner' });
  await depart(
    tx,
    { brand, user: heir, role: 'owner' },
    { user: former, role: 'co-owner' },
    { regenerate_hud_secret: true },
  );
  await announceBrandChange(tx, brand.id, 'team');
}
