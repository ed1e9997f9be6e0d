import type { SalesTerms } from '#contracts/billing/subscriptions/routes.ts';
import { useSite } from '#web/features/platform/site/api.ts';
import { useApi } from '#web/lib/queries.ts';

/** The trial's terms and the discounts. Nothing while they load, or with billing off. */
export function useSalesTerms(): SalesTerms | undefined {
  return useApi('GET /subscriptions/terms', {}, { enabled: useSite()?.billing === true }).data;
}
