import type { UseQueryResult } from '@tanstack/react-query';
import type { Member } from '#contracts/brands/team/routes.ts';
import type { Role } from '#contracts/platform/roles.ts';
import { useApi } from '#web/lib/queries.ts';

export const TEAM_FAILURE = ['Failed to load team members.', 'Network error loading team members.'] as const;

export const ROLE_SUMMARIES: Record<Role, string> = {
  owner: 'Can do everything, and alone can transfer or delete the brand.',
  'co-owner': 'Can do everything but withdraw L$, delete ratings, and transfer or delete the brand.',
  manager: 'Sees and assigns every ticket, and edits the FAQs and knowledge base.',
  representative: 'Answers the tickets that are assigned to them.',
};

export function useTeam(brandId: number): UseQueryResult<{ members: Member[] }> {
  return useApi('GET /brands/:brandId/members', { params: { brandId } });
}

/** Empty until the team has loaded. */
export const useMembers = (brandId: number): Member[] => useTeam(brandId).data?.members ?? [];
