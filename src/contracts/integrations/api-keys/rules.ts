import { atLeast, type Role } from '#contracts/platform/roles.ts';

export const API_KEY_PREFIX = 'rzk_';
export const API_KEY_NAME_LIMIT = 60;
export const MAX_API_KEYS = 20;

const HIGHEST_ROLE: Role = 'manager';

/** The role of a key whose creator holds `role`. */
export function apiKeyRole(role: Role): Role {
  return atLeast(role, HIGHEST_ROLE) ? HIGHEST_ROLE : role;
}
