import { atLeast, ROLES, type Role } from '#contracts/platform/roles.ts';
import type { Scope } from '#contracts/platform/route.ts';

export const API_KEY_PREFIX = 'rzk_';
export const API_KEY_NAME_LIMIT = 60;
export const MAX_API_KEYS = 20;

const HIGHEST_ROLE: Role = 'manager';

/** Routes that a manager can call in person, but that concern the team or money. */
const IN_PERSON_ONLY = [
  /\/(invite|invitations|validate-invitation-uuid)(\/|$)/,
  /^(?!GET ).*\/members\//,
  /\/(subscriptions?|trials)(\/|$)/,
];

/** The role of a key whose creator holds `role`. */
export function apiKeyRole(role: Role): Role {
  return atLeast(role, HIGHEST_ROLE) ? HIGHEST_ROLE : role;
}

/** Whether any key can call a route, such as `GET /brands/:brandId/tickets`. */
export function takesApiKey(route: string, scope: Scope): boolean {
  const lowest = ROLES.find((role) => role === scope);
  if (!lowest || !atLeast(HIGHEST_ROLE, lowest)) return false;
  return !IN_PERSON_ONLY.some((pattern) => pattern.test(route));
}
