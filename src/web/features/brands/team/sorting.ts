import type { Member } from '#contracts/brands/team/routes.ts';
import { ROLES } from '#contracts/platform/roles.ts';

const COMPARISONS = {
  name: (a, b) => a.display_name.localeCompare(b.display_name),
  role: (a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role),
  joined: (a, b) => a.joined_at.localeCompare(b.joined_at),
  seen: (a, b) => (a.last_seen_at ?? '').localeCompare(b.last_seen_at ?? ''),
} satisfies Record<string, (a: Member, b: Member) => number>;

export interface Sort {
  by: keyof typeof COMPARISONS;
  descending: boolean;
}

/** Reads `name` or `-name` from the address. */
export function parseSort(text = ''): Sort {
  const by = text.replace(/^-/, '');
  if (!Object.hasOwn(COMPARISONS, by)) return { by: 'role', descending: false };
  return { by: by as Sort['by'], descending: by !== text };
}

export function sortMembers(members: Member[], { by, descending }: Sort): Member[] {
  return [...members].sort((a, b) => COMPARISONS[by](a, b) * (descending ? -1 : 1));
}
