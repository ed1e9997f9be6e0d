import { act } from '#web/lib/act.ts';
import { api } from '#web/lib/api.ts';

export const CARD_ROUTES = /blocks|tickets/;

export function unblock(brandId: number, uuid: string): Promise<void> {
  return act({
    call: () => api('DELETE /brands/:brandId/blocks/:uuid', { params: { brandId, uuid } }),
    refreshes: CARD_ROUTES,
    failure: 'Failed to unblock',
  });
}
