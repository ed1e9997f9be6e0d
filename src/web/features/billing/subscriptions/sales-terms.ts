import type { SalesTerms } from '#contracts/billing/subscriptions/routes.ts';
import { useApi } from '#web/lib/queries.ts';
import { useIsBilled } from '../wallet/api.ts';

/** The trial's terms and the discounts. Nothing while they load, or with billing off. */
export function useSalesTerms(): SalesTerms | undefined {
  return useApi('GET /subscriptions/terms', {}, { enabled: useIsBilled() }).data;
}
