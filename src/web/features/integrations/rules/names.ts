import type { Member } from '#contracts/brands/team/routes.ts';
import type { StaffTopic } from '#contracts/content/topics/routes.ts';
import { useMembers } from '#web/features/brands/brand/members.ts';
import { useTopics } from '#web/features/content/topics/api.ts';

/** What a rule holds by id. */
export interface Names {
  team: Member[];
  topics: StaffTopic[];
}

export function useNames(brandId: number): Names {
  const topics = useTopics(brandId).data?.topics ?? [];
  return { team: useMembers(brandId), topics };
}
