import { and, eq, ne, or, type SQL } from 'drizzle-orm';
import { atLeast } from '#contracts/platform/roles.ts';
import { recordAudit, type AuditActor } from '#server/brands/audit-log/record.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import { lockEvenIfDeleted, updateBrand, type ActingMember } from '#server/brands/brand/change-brand.ts';
import type { BrandEvent } from '#server/brands/brand/events.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { DeviceEvent } from '#server/grid/devices/events.ts';
import { createPairingCode } from '#server/grid/devices/pairing.ts';
import { revokeDevices, voidPairingCodes } from '#server/grid/devices/revoke.ts';
import { devices } from '#server/grid/devices/schema.ts';
import type { Handout } from '#server/grid/devices/scripts.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { forbidden } from '#server/platform/refusal.ts';
import { endSignInsByAvatar } from '../customers/sessions.ts';
import { startCommand } from './program.ts';
import { isAvatarOf } from './state.ts';

/** Whoever runs the avatar can sign in as any of the brand's customers, as with the HUD secret. */
const KEEPER = 'co-owner';

export async function handOutCommand(tx: Tx, actor: ActingMember): Promise<Handout & { code: string }> {
  if (!atLeast(actor.role, KEEPER))
    throw forbidden("The store's avatar needs the role Co-owner or a higher one.");
  const { brand, user } = actor;
  const code = await createPairingCode(tx, 'store_avatar', undefined, {
    brand_id: brand.id,
    issued_to: user.avatar_uuid,
  });
  await recordAudit(tx, actor, 'settings.avatar_command_made');
  return { code, name: 'Rezdesk Avatar', script: startCommand(tx, brand.id, code) };
}

/** Follows the revocation of a brand's avatar, whoever revoked it. Call it under the brand's lock. */
export async function forgetStoreAvatar(tx: Tx, brand: BrandRow): Promise<void> {
  await updateBrand(tx, brand, { has_store_avatar: false });
  await endSignInsByAvatar(tx, brand.id);
  await announceBrandChange(tx, brand.id, 'store-avatar');
}

/** Returns whether there was one. */
export async function revokeAvatar(
  tx: Tx,
  actor: AuditActor & { brand: BrandRow },
  which?: SQL,
): Promise<boolean> {
  if ((await revokeDevices(tx, and(isAvatarOf(actor.brand.id), which))).length === 0) return false;
  await forgetStoreAvatar(tx, actor.brand);
  await recordAudit(tx, actor, 'settings.avatar_revoked');
  return true;
}

/** A brand has one avatar, so a new one takes the place of the last. */
export async function adoptAvatar(tx: Tx, { type, device }: DeviceEvent): Promise<void> {
  if (device.kind !== 'store_avatar' || device.brand_id === null) return;
  const brand = type === 'paired' && (await lockEvenIfDeleted(tx, device.brand_id));
  if (brand) {
    await revokeAvatar(tx, { brand }, ne(devices.owner_uuid, device.owner_uuid));
    await revokeDevices(tx, and(isAvatarOf(brand.id), ne(devices.id, device.id)));
    await updateBrand(tx, brand, { has_store_avatar: true });
    await recordAudit(tx, { brand }, 'settings.avatar_paired', { uuid: device.owner_uuid });
  }
  await announceBrandChange(tx, device.brand_id, 'store-avatar');
}

export async function revokeAvatarOnLostRole(tx: Tx, event: BrandEvent): Promise<void> {
  if (event.type !== 'member-leaving' && (event.type !== 'role-changed' || atLeast(event.role, KEEPER)))
    return;
  const {
    brand,
    member: { avatar_uuid },
  } = event;
  await voidPairingCodes(tx, brand.id, 'store_avatar', avatar_uuid);
  const isTheirAccount = event.type === 'member-leaving' ? eq(devices.owner_uuid, avatar_uuid) : undefined;
  await revokeAvatar(tx, { brand }, or(eq(devices.issued_to, avatar_uuid), isTheirAccount));
}
