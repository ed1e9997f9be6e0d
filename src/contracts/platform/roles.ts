/** Highest first. */
export const ROLES = ['owner', 'co-owner', 'manager', 'representative'] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_LABELS: Record<Role, string> = {
  owner: 'Owner',
  'co-owner': 'Co-owner',
  manager: 'Manager',
  representative: 'Representative',
};

export function atLeast(role: Role, lowest: Role): boolean {
  return ROLES.indexOf(role) <= ROLES.indexOf(lowest);
}
