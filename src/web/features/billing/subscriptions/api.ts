import type { UseQueryResult } from '@tanstack/react-query';
import type { SubscriptionDetail } from '#contracts/billing/subscriptions/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useApi } from '#web/lib/queries.ts';

export const SUBSCRIPTION_FAILURE = 'Failed to load the subscription';

/** For the owner and co-owners of the brand in the address. */
export function useSubscription(): UseQueryResult<SubscriptionDetail> {
  return useApi('GET /subscriptions/:brandId', { params: { brandId: useBrand().id } });
}
