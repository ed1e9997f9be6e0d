import type { Site } from '#contracts/platform/site/routes.ts';
import { useApi } from '#web/lib/queries.ts';

/** Undefined until it has loaded. */
export function useSite(): Site | undefined {
  return useApi('GET /site', {}).data;
}
