import type { Tx } from '#server/platform/desk.ts';
import { conflict } from '#server/platform/http/errors.ts';
import { recordAudit } from '../audit-log/record.ts';
import type { Actor } from '../brands/change-brand.ts';
import { teamOf } from '../brands/queries.ts';
import { revokeInvitationsBy } from '../invitations/invite.ts';
import { handOverCover } from '../subscriptions/cover.ts';
import { tellOfNewRole } from '../team/change-role.ts';
import { invitableRoles } from '../team/policy.ts';
import { setRole } from '../team/queries.ts';
import { returnBrandBalance } from '../wallet/transfer.ts';

/** Makes a member the owner, and the owner a co-owner. Call it under the brand's lock. */
export async function transferOwnership(tx: Tx, { brand, user }: Actor, newOwnerId: number): Promise<void> {
  const heir = (await teamOf(tx, brand.id)).find((member) => member.user.id === newOwnerId);
  if (!heir) throw conflict('The member you chose is no longer on the team. Start the transfer again.');
  await setRole(tx, brand.id, user.id, 'co-owner');
  await setRole(tx, brand.id, newOwnerId, 'owner');
  await recordAudit(
    tx,
    { brand, user },
    'team.ownership_transferred',
    `Made ${heir.user.avatar_name} the owner`,
  );
  await returnBrandBalance(tx, brand, user);
  await handOverCover(tx, brand, newOwnerId);
  await revokeInvitationsBy(tx, brand.id, user.id, invitableRoles({ brand, role: 'co-owner' }));
  await tellOfNewRole(tx, brand, heir.user, heir.role, 'owner');
}
