import type { UseQueryResult } from '@tanstack/react-query';
import type { SavedReply } from '#contracts/support/saved-replies/routes.ts';
import { useApi } from '#web/lib/queries.ts';

export function useSavedReplies(brandId: number): UseQueryResult<{ saved_replies: SavedReply[] }> {
  return useApi('GET /brands/:brandId/saved-replies', { params: { brandId } });
}

export const pathOf = ({ personal }: Pick<SavedReply, 'personal'>): 'saved-replies' | 'my-saved-replies' =>
  personal ? 'my-saved-replies' : 'saved-replies';
