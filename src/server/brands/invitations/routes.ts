import type { z } from 'zod';
import type { invitationContracts } from '#contracts/brands/invitations/routes.ts';
import { requireAvatar } from '#server/grid/avatars/look-up.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { changeBrand, type ActingMember } from '../brand/change-brand.ts';
import type { Membership } from '../brand/queries.ts';
import type { BrandRow } from '../brand/schema.ts';
import { invitableRoles } from '../team/policy.ts';
import { answerInvitation } from './answer-invitation.ts';
import {
  invite,
  requireInvitable,
  requireMayInvite,
  resendInvitation,
  revokeInvitation,
  type Sent,
} from './invite.ts';
import { pendingInvitationsOf, requireByKey, unansweredInvitations } from './queries.ts';
import { inviteeRecord, inviteLink, teamRecord } from './records.ts';
import { canAddMembers, seatsOf } from './team-size.ts';

type SentAnswer = z.output<(typeof invitationContracts)['POST /brands/:brandId/invite']['response']>;

function sentAnswer(desk: Desk, caller: Membership, { invitation, inWorld }: Sent): SentAnswer {
  return {
    success: true,
    message: inWorld
      ? 'Invitation sent successfully!'
      : `Invitation created. This brand${caller.brand.suspended_at ? ' is suspended' : "'s in-world messages are off"}, so pass the link on yourself.`,
    invitation: teamRecord(caller, invitation),
    sent_in_world: inWorld,
    invite_link: inviteLink(desk),
  };
}

/** Refuses an IM to someone who has never come to the brand, once it has sent its day's share of those. */
type RequireMayIm = (tx: Tx, brand: BrandRow, uuid: string) => Promise<void>;

function inviterRoutes(route: Router, requireMayIm: RequireMayIm): void {
  const sendWithinLimit = (
    desk: Desk,
    caller: ActingMember,
    send: (tx: Tx, actor: ActingMember) => Promise<Sent>,
  ): Promise<Sent> =>
    changeBrand(desk, caller, 'team', async (tx, actor) => {
      const sent = await send(tx, actor);
      if (sent.inWorld) await requireMayIm(tx, actor.brand, sent.invitation.avatar_uuid);
      return sent;
    });

  route('POST /brands/:brandId/validate-invitation-uuid', async ({ desk, caller, body }) => {
    requireMayInvite(caller);
    const avatar = await requireAvatar(desk, body.customer_uuid, 'customer_uuid', caller.brand.id);
    await requireInvitable(desk, caller.brand.id, avatar);
    return { success: true, avatar_name: avatar.name, avatar_uuid: avatar.uuid };
  });

  route('POST /brands/:brandId/invite', async ({ desk, caller, body }) => {
    requireMayInvite(caller, body.role);
    const avatar = await requireAvatar(desk, body.customer_uuid, 'customer_uuid', caller.brand.id);
    return sentAnswer(
      desk,
      caller,
      await sendWithinLimit(desk, caller, (tx, actor) => invite(tx, actor, avatar, body.role)),
    );
  });

  route('GET /brands/:brandId/invitations', async ({ desk, caller }) => ({
    invitations: (await unansweredInvitations(desk, caller.brand.id)).map((found) =>
      teamRecord(caller, found),
    ),
    invitable_roles: invitableRoles(caller),
    seats: await seatsOf(desk, caller.brand),
    canAddTeamMembers: await canAddMembers(desk, caller),
    invite_link: inviteLink(desk),
  }));

  route('POST /brands/:brandId/invitations/:invitationId/resend', async ({ desk, caller, params }) => {
    const sent = await sendWithinLimit(desk, caller, (tx, actor) =>
      resendInvitation(tx, actor, params.invitationId),
    );
    return sentAnswer(desk, caller, sent);
  });

  route('DELETE /brands/:brandId/invitations/:invitationId', async ({ desk, caller, params }) => {
    await changeBrand(desk, caller, 'team', (tx, actor) => revokeInvitation(tx, actor, params.invitationId));
    return { success: true, message: 'Invitation revoked.' };
  });
}

function inviteeRoutes(route: Router): void {
  route('GET /invitations', async ({ desk, caller }) => ({
    invitations: (await pendingInvitationsOf(desk, caller.user.avatar_uuid)).map((found) =>
      inviteeRecord(desk, found),
    ),
  }));

  route('GET /invitations/:id', async ({ desk, params }) => ({
    invitation: inviteeRecord(desk, await requireByKey(desk, params.id)),
  }));

  route('POST /invitations/:id/accept-by-uuid', async ({ desk, params, body }) => ({
    success: true,
    message: 'Invitation accepted successfully! You are now a team member.',
    invitation: inviteeRecord(
      desk,
      await answerInvitation(desk, { key: params.id, uuid: body.uuid }, 'accepted'),
    ),
  }));

  route('POST /invitations/:id/decline-by-uuid', async ({ desk, params, body }) => ({
    success: true,
    message: 'Invitation declined successfully.',
    invitation: inviteeRecord(
      desk,
      await answerInvitation(desk, { key: params.id, uuid: body.uuid }, 'declined'),
    ),
  }));
}

export function invitationRoutes(route: Router, requireMayIm: RequireMayIm): void {
  inviterRoutes(route, requireMayIm);
  inviteeRoutes(route);
}
