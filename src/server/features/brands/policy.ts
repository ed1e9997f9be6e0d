import type { BrandAbilities } from '#contracts/brands.ts';
import { atLeast, type Role } from '#contracts/roles.ts';

export function brandAbilities(role: Role): BrandAbilities {
  return {
    manageTickets: atLeast(role, 'manager'),
    editContent: atLeast(role, 'manager'),
    administer: atLeast(role, 'co-owner'),
    own: role === 'owner',
  };
}
