import { ROLE_LABELS } from '#contracts/platform/roles.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import { report, type Tx } from '#server/platform/desk/desk.ts';
import { conflict, forbidden, invalid } from '#server/platform/refusal.ts';
import { recordAudit } from '../audit-log/record.ts';
import { announceTo } from '../brand/announce.ts';
import { updateBrand, type ActingMember } from '../brand/change-brand.ts';
import { deleteMember, requireMember } from '../brand/members.ts';
import { brandAbilities } from '../brand/policy.ts';
import { findMembership, type TeamMember } from '../brand/queries.ts';
import { regenerateHudSecret } from '../brand/regenerate-hud-secret.ts';
import { sendTemplate } from '../templates/send-template.ts';
import { administratorsOf, teamNotice } from './notices.ts';
import { mayRemove } from './policy.ts';

export interface Departure {
  reassign_to?: number;
  regenerate_hud_secret: boolean;
}

/** Returns whether the HUD secret was regenerated. */
export async function depart(
  tx: Tx,
  actor: ActingMember,
  { user, role }: Pick<TeamMember, 'user' | 'role'>,
  how: Departure,
): Promise<boolean> {
  const { id: brandId, auto_assign_to } = actor.brand;
  await (user.id === actor.user.id
    ? recordAudit(tx, actor, 'team.member_left')
    : recordAudit(tx, actor, 'team.member_removed', { name: user.avatar_name }));
  await report(tx, 'brand', { type: 'member-leaving', brand: actor.brand, actor, member: user });
  await deleteMember(tx, brandId, user.id);
  if (how.reassign_to !== undefined && !(await findMembership(tx, brandId, how.reassign_to))) {
    throw invalid('Please select a team member to reassign tickets to.', 'reassign_to');
  }
  const brand =
    auto_assign_to === user.id ? await updateBrand(tx, actor.brand, { auto_assign_to: null }) : actor.brand;
  await report(tx, 'brand', {
    type: 'member-left',
    brand,
    actor,
    member: user,
    successorId: how.reassign_to,
  });
  const regenerates = how.regenerate_hud_secret && brandAbilities(role).administer;
  if (regenerates) await regenerateHudSecret(tx, brandId);
  announceTo(tx, [user.id], brandId, 'brand');
  return regenerates;
}

export async function removeMember(
  tx: Tx,
  actor: ActingMember,
  userId: number,
  how: Departure,
): Promise<boolean> {
  const { brand } = actor;
  const member = await requireMember(tx, brand.id, userId);
  if (!mayRemove(actor.role, member.role))
    throw forbidden('You can only remove members whose role is below your own.');
  const regenerated = await depart(tx, actor, member, how);
  const values = { REMOVED_BY: actor.user.avatar_name, ROLE: ROLE_LABELS[member.role] };
  await sendTemplate(tx, brand, { type: 'team_member_removal', to: member.user.avatar_uuid, values });
  await notify(tx, [userId], {
    kind: 'team.removed',
    values: { brand: brand.name, by: actor.user.avatar_name },
  });
  return regenerated;
}

/** Someone who leaves has no say in who gets their tickets, nor in whether the secret they know stays good. */
export async function leaveBrand(tx: Tx, leaver: ActingMember): Promise<boolean> {
  const { brand, user, role } = leaver;
  if (role === 'owner') throw conflict(`You own ${brand.name}. Transfer or delete it first.`, 'owns_brand');
  const regenerated = await depart(tx, leaver, leaver, { regenerate_hud_secret: true });

  await notify(tx, await administratorsOf(tx, brand.id), {
    ...teamNotice(brand.id, {
      kind: 'team.member_left',
      values: { member: user.avatar_name, isSecretNew: regenerated },
    }),
    severity: regenerated ? 'critical' : 'info',
  });
  return regenerated;
}
