import { and, eq, inArray, notInArray } from 'drizzle-orm';
import { ROLE_LABELS, type Role } from '#contracts/platform/roles.ts';
import { plural } from '#contracts/platform/text.ts';
import { DAY, HOUR, later } from '#contracts/platform/time.ts';
import type { Avatar } from '#server/grid/avatars/queries.ts';
import { findUser } from '#server/identity/auth/users.ts';
import { spend } from '#server/platform/allowances/allowances.ts';
import { randomKey, sha256 } from '#server/platform/crypto.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { forbidden, Refusal, tooMany } from '#server/platform/refusal.ts';
import { noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { recordAudit } from '../audit-log/record.ts';
import { announceTo } from '../brand/announce.ts';
import type { ActingMember } from '../brand/change-brand.ts';
import type { BrandEvent } from '../brand/events.ts';
import { teamOf, type Membership } from '../brand/queries.ts';
import { invitableRoles } from '../team/policy.ts';
import { sendTemplate } from '../templates/send-template.ts';
import { pendingInvitationsOf, requireUnanswered, type FullInvitation } from './queries.ts';
import { acceptKey } from './records.ts';
import { invitations, type InvitationRow } from './schema.ts';
import { requireFreeSeat } from './team-size.ts';

const SENDS_PER_DAY = 5;

export interface Sent {
  invitation: FullInvitation;
  inWorld: boolean;
}

export function requireMayInvite(inviter: Membership, role: Role = 'representative'): void {
  const roles = invitableRoles(inviter);
  if (roles.length === 0) throw forbidden('Managers cannot invite members to this brand. Ask its owner.');
  if (!roles.includes(role)) throw forbidden(`Only the owner can invite a ${ROLE_LABELS[role]}.`);
}

export async function requireInvitable(desk: Desk, brandId: number, { uuid, name }: Avatar): Promise<void> {
  const field = 'customer_uuid';
  if ((await teamOf(desk, brandId)).some(({ user }) => user.avatar_uuid === uuid)) {
    throw new Refusal(409, 'already_member', `${name} is already on this team.`, { field });
  }
  if ((await pendingInvitationsOf(desk, uuid, brandId)).length > 0) {
    throw new Refusal(409, 'already_invited', `${name} already has a pending invitation.`, { field });
  }
}

/** Has an invitee's open pages reload their invitations. */
export async function announceToInvitees(desk: Desk, changed: InvitationRow[]): Promise<void> {
  for (const { avatar_uuid, brand_id } of changed) {
    const user = await findUser(desk, avatar_uuid);
    if (user) announceTo(desk, [user.id], brand_id, 'team');
  }
}

async function send(tx: Tx, inviter: ActingMember, id: number, time: 'first' | 'again'): Promise<Sent> {
  const { brand, user } = inviter;
  const invitation = await requireUnanswered(tx, brand.id, id);
  const { avatar_uuid: uuid, avatarName, nonce, role } = invitation;
  const sends = await spend(tx, {
    key: `invitations:${brand.id}:${uuid}`,
    max: SENDS_PER_DAY,
    windowMs: DAY,
  });
  if (!sends.allowed) {
    const wait = plural(Math.ceil(sends.minutesToReset / 60), 'hour');
    throw tooMany(`${avatarName} was invited ${SENDS_PER_DAY} times today. Try again in ${wait}.`);
  }
  const query = new URLSearchParams({ invitation: acceptKey(tx, nonce), avatarName, uuid });
  const link = `${tx.config.publicUrl}/customer-auth?${query.toString()}`;
  const values = { INVITED_BY: user.avatar_name, ROLE: ROLE_LABELS[role], DIRECT_LINK: link };
  const job = await sendTemplate(tx, brand, {
    type: 'team_invitation',
    to: uuid,
    values,
    linkForAvatar: () => `${tx.config.publicUrl}/dashboard`,
  });
  await recordAudit(tx, inviter, time === 'first' ? 'team.invited' : 'team.invitation_resent', {
    name: avatarName,
    role,
  });
  await announceToInvitees(tx, [invitation]);
  return { invitation, inWorld: job !== undefined };
}

const expiryFor = ({ clock }: Desk, { brand }: ActingMember): Date =>
  later(clock.now(), brand.invitation_expiry_hours * HOUR);

export async function invite(tx: Tx, inviter: ActingMember, avatar: Avatar, role: Role): Promise<Sent> {
  requireMayInvite(inviter, role);
  await requireInvitable(tx, inviter.brand.id, avatar);
  await requireFreeSeat(tx, inviter.brand);
  const earlier = and(eq(invitations.brand_id, inviter.brand.id), eq(invitations.avatar_uuid, avatar.uuid));
  await tx.db.delete(invitations).where(earlier);
  const nonce = randomKey();
  const values = {
    brand_id: inviter.brand.id,
    avatar_uuid: avatar.uuid,
    role,
    invited_by: inviter.user.id,
    nonce,
    key_hash: sha256(acceptKey(tx, nonce)),
    created_at: tx.clock.now(),
    expires_at: expiryFor(tx, inviter),
  };
  return send(tx, inviter, theRow(await tx.db.insert(invitations).values(values).returning()).id, 'first');
}

export async function resendInvitation(tx: Tx, inviter: ActingMember, id: number): Promise<Sent> {
  const { role, status } = await requireUnanswered(tx, inviter.brand.id, id);
  requireMayInvite(inviter, role);
  if (status === 'expired') await requireFreeSeat(tx, inviter.brand);
  const renewed = {
    status: 'pending',
    invited_by: inviter.user.id,
    expires_at: expiryFor(tx, inviter),
  } as const;
  await tx.db.update(invitations).set(renewed).where(eq(invitations.id, id));
  return send(tx, inviter, id, 'again');
}

export async function voidInvitation(tx: Tx, keyHash: string): Promise<void> {
  await tx.db.update(invitations).set({ status: 'revoked' }).where(eq(invitations.key_hash, keyHash));
  await noteWithdrawal(tx, 'invitation', { keyHash });
}

export async function revokeInvitation(tx: Tx, actor: ActingMember, id: number): Promise<void> {
  const invitation = await requireUnanswered(tx, actor.brand.id, id);
  requireMayInvite(actor, invitation.role);
  await voidInvitation(tx, invitation.key_hash);
  await recordAudit(tx, actor, 'team.invitation_revoked', { name: invitation.avatarName });
  await announceToInvitees(tx, [invitation]);
}

export async function revokeInvitationsBy(
  tx: Tx,
  brandId: number,
  userId: number,
  except: Role[] = [],
): Promise<void> {
  const theirs = and(eq(invitations.brand_id, brandId), eq(invitations.invited_by, userId));
  const revoked = await tx.db
    .update(invitations)
    .set({ status: 'revoked' })
    .where(
      and(theirs, inArray(invitations.status, ['pending', 'expired']), notInArray(invitations.role, except)),
    )
    .returning();
  await announceToInvitees(tx, revoked);
}

/** For an avatar that joins the team in another way. */
export async function revokeInvitationsTo(tx: Tx, brandId: number, avatarUuid: string): Promise<void> {
  const theirs = and(eq(invitations.brand_id, brandId), eq(invitations.avatar_uuid, avatarUuid));
  const revoked = await tx.db
    .update(invitations)
    .set({ status: 'revoked' })
    .where(and(theirs, inArray(invitations.status, ['pending', 'expired'])))
    .returning();
  await announceToInvitees(tx, revoked);
}

/** Someone who loses a right must not keep it through an avatar that they invited beforehand. */
export async function revokeInvitationsOnLostRole(tx: Tx, event: BrandEvent): Promise<void> {
  if (event.type === 'member-left') await revokeInvitationsBy(tx, event.brand.id, event.member.id);
  if (event.type === 'role-changed')
    await revokeInvitationsBy(tx, event.brand.id, event.member.id, invitableRoles(event));
}
