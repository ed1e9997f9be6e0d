import type { BrandAbilities } from '#contracts/brands.ts';
import { atLeast, type Role } from '#contracts/roles.ts';
import { managesTickets } from '../tickets/policy.ts';

export function brandAbilities(role: Role): BrandAbilities {
  return {
    manageTickets: managesTickets(role),
    editContent: atLeast(role, 'manager'),
    administer: atLeast(role, 'co-owner'),
    own: role === 'owner',
  };
}
