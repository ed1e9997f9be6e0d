import { eq } from 'drizzle-orm';
import { ensureUser } from '#server/identity/auth/users.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { conflict, forbidden } from '#server/platform/refusal.ts';
import { recordAudit } from '../audit-log/record.ts';
import { announceBrandChange } from '../brand/announce.ts';
import { lockBrand } from '../brand/change-brand.ts';
import { addMember } from '../brand/members.ts';
import { teamOf } from '../brand/queries.ts';
import { freePlace } from '../strangers/strangers.ts';
import { teamNotice } from '../team/notices.ts';
import { announceToInvitees } from './invite.ts';
import { requireByKey, type FullInvitation } from './queries.ts';
import { invitations } from './schema.ts';

const WHY_NOT = {
  accepted: 'This invitation was already accepted.',
  declined: 'This invitation was already declined.',
  revoked: 'This invitation was withdrawn.',
  expired: 'This invitation has expired. Ask the brand for a new one.',
};

async function join(tx: Tx, { brand, role, avatar_uuid, avatarName }: FullInvitation): Promise<void> {
  // The invitation holds a seat, unless the limit was lowered since.
  if ((await teamOf(tx, brand.id)).length >= brand.max_team_size) {
    throw conflict(`The team of ${brand.name} is full. Ask its owner to make room.`, 'team_full');
  }
  const user = await ensureUser(tx, { uuid: avatar_uuid, name: avatarName });
  await addMember(tx, brand.id, user.id, role);
  await recordAudit(tx, { brand, user }, 'team.member_joined', { role });
}

export function answerInvitation(
  desk: Desk,
  { key, uuid }: { key: string; uuid: string },
  status: 'accepted' | 'declined',
): Promise<FullInvitation> {
  return transact(desk, async (tx) => {
    await lockBrand(tx, (await requireByKey(tx, key)).brand_id);
    const invitation = await requireByKey(tx, key);
    if (invitation.avatar_uuid !== uuid.toLowerCase())
      throw forbidden('This invitation is for another avatar.');
    if (invitation.status !== 'pending')
      throw conflict(WHY_NOT[invitation.status], `invitation_${invitation.status}`);
    await tx.db.update(invitations).set({ status }).where(eq(invitations.id, invitation.id));
    await freePlace(tx, invitation.brand_id, invitation.avatar_uuid);
    if (status === 'accepted') await join(tx, invitation);
    else await announceToInvitees(tx, [invitation]);
    const notice = teamNotice(invitation.brand_id, {
      kind: 'team.invitation_answered',
      values: { by: invitation.avatarName, answer: status },
    });
    await notify(tx, [invitation.invited_by], notice);
    await announceBrandChange(tx, invitation.brand_id, 'team');
    return { ...invitation, status };
  });
}
