import { ROLE_LABELS, type Role } from '#contracts/platform/roles.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import { report, type Tx } from '#server/platform/desk/desk.ts';
import { conflict, forbidden } from '#server/platform/refusal.ts';
import { recordAudit } from '../audit-log/record.ts';
import type { ActingMember } from '../brand/change-brand.ts';
import { requireMember, setRole } from '../brand/members.ts';
import { brandAbilities } from '../brand/policy.ts';
import { regenerateHudSecret } from '../brand/regenerate-hud-secret.ts';
import type { BrandRow } from '../brand/schema.ts';
import { sendTemplate } from '../templates/send-template.ts';
import { teamNotice } from './notices.ts';
import { mayChangeRole, stepsUp } from './policy.ts';

export async function tellOfNewRole(
  tx: Tx,
  brand: BrandRow,
  user: UserRow,
  from: Role,
  to: Role,
): Promise<void> {
  const type = stepsUp(from, to) > 0 ? 'team_member_promoted' : 'team_member_demoted';
  await sendTemplate(tx, brand, { type, to: user.avatar_uuid, values: { ROLE: ROLE_LABELS[to] } });
  await notify(
    tx,
    [user.id],
    teamNotice(brand.id, { kind: 'team.role_changed', values: { brand: brand.name, role: to } }),
  );
}

/** Returns whether the HUD secret was regenerated. */
export async function changeRole(
  tx: Tx,
  actor: ActingMember,
  userId: number,
  { role, regenerate_hud_secret }: { role: Role; regenerate_hud_secret: boolean },
): Promise<boolean> {
  const { brand, role: ownRole } = actor;
  const { user, role: former } = await requireMember(tx, brand.id, userId);
  if (former === 'owner' || role === 'owner') {
    throw forbidden('The owner changes only by an ownership transfer, in Brand Settings.');
  }
  if (!mayChangeRole(ownRole, former, role)) throw forbidden('Only the owner can make or demote a co-owner.');
  if (role === former) return false;
  if (Math.abs(stepsUp(former, role)) > 1)
    throw conflict('A role changes one step at a time. Make them a manager first.');

  await setRole(tx, brand.id, userId, role);
  await recordAudit(tx, actor, 'team.role_changed', { name: user.avatar_name, from: former, to: role });
  await report(tx, 'brand', { type: 'role-changed', brand, member: user, role });
  await tellOfNewRole(tx, brand, user, former, role);
  const regenerates = regenerate_hud_secret && brandAbilities(former).administer;
  if (regenerates) await regenerateHudSecret(tx, brand.id);
  return regenerates;
}
