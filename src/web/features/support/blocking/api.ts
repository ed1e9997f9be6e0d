import { api } from '#web/lib/api.ts';
import { act } from '#web/ui/act.ts';

export const CARD_ROUTES = /blocks|tickets/;

export function unblock(brandId: number, uuid: string): Promise<void> {
  return act({
    call: () => api('DELETE /brands/:brandId/blocks/:uuid', { params: { brandId, uuid } }),
    refreshes: CARD_ROUTES,
    failure: 'Failed to unblock',
  });
}
