import type { Member } from '#contracts/brands/team/routes.ts';
import type { StaffTopic } from '#contracts/content/topics/routes.ts';
import { useMembers } from '#web/features/brands/brand/members.ts';
import { useApi } from '#web/lib/queries.ts';

/** What a rule holds by id. */
export interface Names {
  team: Member[];
  topics: StaffTopic[];
}

export function useNames(brandId: number): Names {
  const topics = useApi('GET /brands/:brandId/ticket-topics', { params: { brandId } }).data?.topics ?? [];
  return { team: useMembers(brandId), topics };
}
