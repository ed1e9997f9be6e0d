import { changeBrand } from '#server/brands/brand/change-brand.ts';
import type { Router } from '#server/platform/http/router.ts';
import { deleteSavedReply, putSavedReply, savedRepliesOf } from './queries.ts';

export function savedReplyRoutes(route: Router): void {
  route('GET /brands/:brandId/saved-replies', async ({ desk, caller }) => ({
    saved_replies: await savedRepliesOf(desk, caller.brand.id),
  }));

  route('POST /brands/:brandId/saved-replies', async ({ desk, caller, body }) => ({
    success: true,
    message: 'Saved reply added',
    saved_reply: await changeBrand(desk, caller, 'saved-replies', (tx, { brand }) =>
      putSavedReply(tx, brand.id, body),
    ),
  }));

  route('PUT /brands/:brandId/saved-replies/:savedReplyId', async ({ desk, caller, params, body }) => ({
    success: true,
    message: 'Saved reply updated',
    saved_reply: await changeBrand(desk, caller, 'saved-replies', (tx, { brand }) =>
      putSavedReply(tx, brand.id, body, params.savedReplyId),
    ),
  }));

  route('DELETE /brands/:brandId/saved-replies/:savedReplyId', async ({ desk, caller, params }) => {
    await changeBrand(desk, caller, 'saved-replies', (tx, { brand }) =>
      deleteSavedReply(tx, brand.id, params.savedReplyId),
    );
    return { success: true, message: 'Saved reply deleted' };
  });
}
