import type { UseQueryResult } from '@tanstack/react-query';
import type { Brand } from '#contracts/brands/brand/routes.ts';
import { useCurrentBrand } from '#web/features/brands/brand/api.ts';
import { isShut } from '#web/features/brands/brand/sections.ts';
import { api, type Output } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { useUser } from '#web/lib/session.ts';
import { act } from '#web/ui/act.ts';

export type QueueSettings = Output<'GET /brands/:brandId/queue-settings'>;

export function useQueueSettings(
  brandId: number,
  options?: { enabled?: boolean; staleTime?: number },
): UseQueryResult<QueueSettings> {
  return useApi('GET /brands/:brandId/queue-settings', { params: { brandId } }, options);
}

export function setAway(brandId: number, userId: number, away: boolean): Promise<void> {
  return act({
    call: () =>
      api('PUT /brands/:brandId/members/:userId/away', { params: { brandId, userId }, body: { away } }),
    refreshes: 'team',
    failure: 'Failed to save who is away.',
  });
}

/** Whether the signed-in member is away from the current brand, if there is one. */
export function useAway(): { isAway: boolean; toggle: () => void } | undefined {
  const brand = useCurrentBrand();
  const user = useUser();
  const { data } = useQueueSettings(brand?.id ?? 0, {
    enabled: brand !== undefined && !isShut(brand, '/tickets'),
  });
  if (!brand || !user || !data) return undefined;
  const isAway = data.away.includes(user.id);
  return { isAway, toggle: () => void setAway(brand.id, user.id, !isAway) };
}

/** Whether the member sees their colleagues' tickets too, and so may pass them on. */
export function useSeesAll({ id, can }: Brand): boolean {
  const readsAll = useQueueSettings(id).data?.representatives_read_all;
  return can.manageTickets || readsAll === true;
}
