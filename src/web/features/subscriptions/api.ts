import type { UseQueryResult } from '@tanstack/react-query';
import type { SubscriptionDetail } from '#contracts/subscriptions.ts';
import { useApi } from '#web/lib/queries.ts';
import { useBrand } from '../brands/api.ts';

export const SUBSCRIPTION_FAILURE = 'Failed to load the subscription';

/** For the owner and co-owners of the brand in the address. */
export function useSubscription(): UseQueryResult<SubscriptionDetail> {
  return useApi('GET /subscriptions/:brandId', { params: { brandId: useBrand().id } });
}
