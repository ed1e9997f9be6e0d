import type { UseQueryResult } from '@tanstack/react-query';
import type { StaffTopic } from '#contracts/content/topics/routes.ts';
import type { Output } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';

export const TOPICS = 'GET /brands/:brandId/ticket-topics';

export const useTopics = (brandId: number): UseQueryResult<Output<typeof TOPICS>> =>
  useApi(TOPICS, { params: { brandId } });

/** Those that the portal shows. */
export const useLiveTopics = (brandId: number): StaffTopic[] =>
  useTopics(brandId).data?.topics.filter(({ is_removed }) => !is_removed) ?? [];
