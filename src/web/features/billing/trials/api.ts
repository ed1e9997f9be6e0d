import type { UseQueryResult } from '@tanstack/react-query';
import type { Limitations, TrialStatus } from '#contracts/billing/trials/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useApi } from '#web/lib/queries.ts';

export function useTrialStatus(): UseQueryResult<TrialStatus> {
  return useApi('GET /trials/brand/:brandId/status', { params: { brandId: useBrand().id } });
}

export function useLimitations(): UseQueryResult<Limitations> {
  return useApi('GET /trials/brand/:brandId/limitations', { params: { brandId: useBrand().id } });
}

export const isQuotaUsedUp = ({ limitations: { maxTickets }, usage }: Limitations): boolean =>
  maxTickets !== null && usage.ticketsUsed >= maxTickets;
