import { useApi } from './queries.ts';

/** What the operator calls this desk. The server puts it in the page, so that no other name shows first. */
export function useSiteName(): string {
  return useApi('GET /site', {}).data?.name ?? document.documentElement.dataset.site ?? '';
}
