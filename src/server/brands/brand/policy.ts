import type { BrandAbilities } from '#contracts/brands/brand/routes.ts';
import { atLeast, type Role } from '#contracts/platform/roles.ts';
import { forbidden } from '#server/platform/refusal.ts';
import type { BrandRow } from './schema.ts';

export function brandAbilities(role: Role): BrandAbilities {
  return {
    manageTickets: managesTickets(role),
    editContent: atLeast(role, 'manager'),
    administer: atLeast(role, 'co-owner'),
    own: role === 'owner',
  };
}

/** Sees every ticket, and may close, reopen, archive, trash and assign. */
export const managesTickets = (role: Role): boolean => atLeast(role, 'manager');

export function requireManager({ role }: { role: Role }, deed: string): void {
  if (!managesTickets(role)) throw forbidden(`Only a manager or higher can ${deed}.`);
}

export function sendsIms(brand: BrandRow): boolean {
  return brand.inworld_notifications_enabled && brand.inworld_im_enabled && !brand.suspended_at;
}
