import { atLeast, type Role } from '#contracts/platform/roles.ts';
import type { CustomerCard } from '#contracts/support/customer-cards/routes.ts';

export function cardAbilities(role: Role): CustomerCard['can'] {
  return { block: atLeast(role, 'manager'), erase: atLeast(role, 'co-owner') };
}
