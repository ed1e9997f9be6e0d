import { useApi } from '#web/lib/queries.ts';

/** Unread tickets by brand id. */
export function useUnreadCounts(): Map<number, number> {
  const { data } = useApi('GET /tickets/unread-counts', {});
  return new Map(data?.brands.map(({ brand_id, count }) => [brand_id, count]));
}
