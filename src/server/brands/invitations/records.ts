import type { z } from 'zod';
import type { invitation, sentInvitation } from '#contracts/brands/invitations/routes.ts';
import { mac } from '#server/platform/crypto.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import type { Membership } from '../brand/queries.ts';
import { logoUrl } from '../brand/records.ts';
import { invitableRoles } from '../team/policy.ts';
import type { FullInvitation } from './queries.ts';

export const acceptKey = (desk: Desk, nonce: string): string => mac(desk, 'invitation', nonce).slice(0, 32);

/** Where an invitee signs in and finds their invitations. It proves nothing, so the inviter may have it. */
export const inviteLink = ({ config }: Desk): string => `${config.publicUrl}/login`;

type Shared = Omit<z.output<typeof sentInvitation>, 'id' | 'can'>;

function shared(found: FullInvitation): Shared {
  const { brand_id, role, status, created_at, expires_at } = found;
  const people = {
    customer_uuid: found.avatar_uuid,
    avatar_name: found.avatarName,
    invited_by: found.inviterName,
  };
  return { brand_id, role, status, created_at, expires_at, ...people };
}

export function inviteeRecord(desk: Desk, found: FullInvitation): z.output<typeof invitation> {
  const brand = { brand_name: found.brand.name, brand_logo_url: logoUrl(found.brand) };
  return { id: acceptKey(desk, found.nonce), ...brand, ...shared(found) };
}

export function teamRecord(viewer: Membership, found: FullInvitation): z.output<typeof sentInvitation> {
  return { id: found.id, ...shared(found), can: { manage: invitableRoles(viewer).includes(found.role) } };
}
