import { and, asc, eq, gt, inArray, isNull, type SQL } from 'drizzle-orm';
import { avatars } from '#server/grid/avatars/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { sha256 } from '#server/platform/crypto.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { notFound } from '#server/platform/refusal.ts';
import { brands, type BrandRow } from '../brand/schema.ts';
import { invitations, type InvitationRow } from './schema.ts';

export interface FullInvitation extends InvitationRow {
  brand: BrandRow;
  avatarName: string;
  inviterName: string;
}

export function isPending({ clock }: Desk): SQL | undefined {
  return and(eq(invitations.status, 'pending'), gt(invitations.expires_at, clock.now()));
}

async function selectInvitations({ db, clock }: Desk, which: SQL | undefined): Promise<FullInvitation[]> {
  const found = await db
    .select({ row: invitations, brand: brands, avatarName: avatars.name, inviterName: users.avatar_name })
    .from(invitations)
    .innerJoin(brands, eq(brands.id, invitations.brand_id))
    .innerJoin(avatars, eq(avatars.uuid, invitations.avatar_uuid))
    .innerJoin(users, eq(users.id, invitations.invited_by))
    .where(and(which, isNull(brands.deleted_at)))
    .orderBy(asc(invitations.id));
  return found.map(({ row, ...rest }) => {
    const lapsed = row.status === 'pending' && row.expires_at <= clock.now();
    return { ...row, ...rest, status: lapsed ? 'expired' : row.status };
  });
}

async function requireInvitation(desk: Desk, which: SQL | undefined): Promise<FullInvitation> {
  const [invitation] = await selectInvitations(desk, which);
  if (!invitation) throw notFound('Invitation not found');
  return invitation;
}

const unansweredAt = (brandId: number): SQL | undefined =>
  and(eq(invitations.brand_id, brandId), inArray(invitations.status, ['pending', 'expired']));

export function unansweredInvitations(desk: Desk, brandId: number): Promise<FullInvitation[]> {
  return selectInvitations(desk, unansweredAt(brandId));
}

export function requireUnanswered(desk: Desk, brandId: number, id: number): Promise<FullInvitation> {
  return requireInvitation(desk, and(unansweredAt(brandId), eq(invitations.id, id)));
}

export function requireByKey(desk: Desk, key: string): Promise<FullInvitation> {
  return requireInvitation(desk, eq(invitations.key_hash, sha256(key)));
}

export function pendingInvitationsOf(
  desk: Desk,
  avatarUuid: string,
  brandId?: number,
): Promise<FullInvitation[]> {
  const atBrand = brandId === undefined ? undefined : eq(invitations.brand_id, brandId);
  return selectInvitations(desk, and(eq(invitations.avatar_uuid, avatarUuid), atBrand, isPending(desk)));
}
