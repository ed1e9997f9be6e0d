import { useApi } from './queries.ts';

/** What the operator calls this desk. */
export function useSiteName(): string {
  return useApi('GET /site', {}).data?.name ?? 'Rezdesk';
}
