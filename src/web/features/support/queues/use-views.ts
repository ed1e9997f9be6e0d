import type { View, ViewRecord } from '#contracts/support/views/routes.ts';
import { useApi } from '#web/lib/queries.ts';
import type { Search } from '#web/lib/screens.ts';

export function useViews(brandId: number): View[] {
  return useApi('GET /brands/:brandId/views', { params: { brandId } }).data?.views ?? [];
}

/** A view's address spells its filters out, so that it also works for someone who does not have the view. */
export function viewSearch({ id, filters }: ViewRecord): Search {
  const asText = Object.entries(filters).map(([name, value]): [string, string] => [name, String(value)]);
  return { ...Object.fromEntries(asText), view: String(id) };
}
