import { api } from '#web/lib/api.ts';
import { act } from '#web/ui/act.ts';

export function unblock(brandId: number, uuid: string): Promise<void> {
  return act({
    call: () => api('DELETE /brands/:brandId/blocks/:uuid', { params: { brandId, uuid } }),
    refreshes: ['blocks', 'ticket'],
    failure: 'Failed to unblock',
  });
}
