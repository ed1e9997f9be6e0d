import { useApi } from '#web/lib/queries.ts';

export function useTags(brandId: number): string[] {
  return useApi('GET /brands/:brandId/tags', { params: { brandId } }).data?.tags ?? [];
}
