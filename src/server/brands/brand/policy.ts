import type { BrandAbilities } from '#contracts/brands/brand/routes.ts';
import { atLeast, type Role } from '#contracts/platform/roles.ts';
import { managesTickets } from '#server/support/tickets/policy.ts';

export function brandAbilities(role: Role): BrandAbilities {
  return {
    manageTickets: managesTickets(role),
    editContent: atLeast(role, 'manager'),
    administer: atLeast(role, 'co-owner'),
    own: role === 'owner',
  };
}
