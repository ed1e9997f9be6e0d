import { z } from 'zod';
import { done, line, timestamp } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { ROLES } from '#contracts/platform/roles.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { role } from '../brand/routes.ts';

export const INVITATION_STATUSES = ['pending', 'accepted', 'declined', 'revoked', 'expired'] as const;

const invitationFields = {
  brand_id: z.int(),
  customer_uuid: z.string(),
  avatar_name: z.string(),
  invited_by: z.string(),
  role,
  status: z.enum(INVITATION_STATUSES),
  created_at: timestamp,
  expires_at: timestamp,
};

/** An invitation as its invitee sees it. This `id` accepts it, so nobody else is ever told it. */
export const invitation = z.object({
  id: z.string(),
  brand_name: z.string(),
  brand_logo_url: z.string().nullable(),
  ...invitationFields,
});
export type Invitation = z.input<typeof invitation>;

/** An invitation as the team sees it. This `id` only resends or revokes it. */
export const sentInvitation = z.object({
  id: z.int(),
  ...invitationFields,
  can: z.object({ manage: z.boolean() }),
});
export type SentInvitation = z.input<typeof sentInvitation>;

const sent = done.extend({
  invitation: sentInvitation,
  /** False when the brand has switched its IMs off. */
  sent_in_world: z.boolean(),
  /** Safe to pass around: it only leads the invitee to sign in and see the invitation. */
  invite_link: z.string(),
});

const invitee = line('Avatar name or UUID', LIMITS.avatarName);
const byKey = z.object({ id: z.string() });
const answer = z.object({ uuid: line('uuid', 36), avatarName: z.string().nullish() });

export const invitationContracts = {
  'POST /brands/:brandId/validate-invitation-uuid': {
    scope: 'manager',
    summary: 'Look up an avatar by name or UUID, and check that it can be invited',
    body: z.object({ customer_uuid: invitee }),
    response: z.object({ success: z.boolean(), avatar_name: z.string(), avatar_uuid: z.string() }),
  },
  'POST /brands/:brandId/invite': {
    scope: 'manager',
    summary: 'Invite an avatar to the team',
    body: z.object({
      customer_uuid: invitee,
      role: z.enum(ROLES).exclude(['owner'], 'Role must be representative, manager or co-owner'),
    }),
    status: 201,
    response: sent,
  },
  'GET /brands/:brandId/invitations': {
    scope: 'manager',
    openThrough: 'expired',
    outdatedBy: ['team', 'brand', 'billing'],
    summary: 'Pending and lately expired invitations, and what the caller may offer',
    response: z.object({
      invitations: z.array(sentInvitation),
      invitable_roles: z.array(role),
      seats: z.object({ taken: z.int(), max: z.int() }),
      canAddTeamMembers: z.boolean(),
      invite_link: z.string(),
    }),
  },
  'POST /brands/:brandId/invitations/:invitationId/resend': {
    scope: 'manager',
    summary: 'Send an invitation again, with a new expiry',
    response: sent,
  },
  'DELETE /brands/:brandId/invitations/:invitationId': {
    scope: 'manager',
    openThrough: 'expired',
    summary: 'Revoke an invitation',
    response: done,
  },
  'GET /invitations': {
    scope: 'user',
    outdatedBy: ['team', 'access'],
    summary: "The caller's own pending invitations",
    response: z.object({ invitations: z.array(invitation) }),
  },
  'GET /invitations/:id': {
    scope: 'public',
    outdatedBy: ['team', 'access'],
    summary: 'An invitation, by the id that its invitee was sent',
    params: byKey,
    response: z.object({ invitation }),
  },
  'POST /invitations/:id/accept-by-uuid': {
    scope: 'public',
    summary: 'Accept an invitation. It gives membership, never a session',
    params: byKey,
    body: answer,
    response: done.extend({ invitation }),
  },
  'POST /invitations/:id/decline-by-uuid': {
    scope: 'public',
    summary: 'Decline an invitation',
    params: byKey,
    body: answer,
    response: done.extend({ invitation }),
  },
} satisfies Contracts;
