import { changeBrand, type ActingMember } from '#server/brands/brand/change-brand.ts';
import type { Router } from '#server/platform/http/router.ts';
import { savedVersions } from '#server/platform/versions.ts';
import { deleteSavedReply, putSavedReply, savedRepliesOn, saveReplyVersion, type Shelf } from './queries.ts';

const teamShelf = ({ brand }: ActingMember): Shelf => ({ brand_id: brand.id, user_id: null });
const ownShelf = ({ brand, user }: ActingMember): Shelf => ({ brand_id: brand.id, user_id: user.id });

const SHELVES = [
  ['saved-replies', teamShelf],
  ['my-saved-replies', ownShelf],
] as const;

export function savedReplyRoutes(route: Router): void {
  route('GET /brands/:brandId/saved-replies', async ({ desk, caller }) => ({
    saved_replies: await savedRepliesOn(desk, teamShelf(caller), ownShelf(caller)),
  }));

  for (const [path, shelfOf] of SHELVES) {
    route(`POST /brands/:brandId/${path}`, async ({ desk, caller, body }) => ({
      success: true,
      message: 'Saved reply added',
      saved_reply: await changeBrand(desk, caller, 'saved-replies', (tx) =>
        putSavedReply(tx, shelfOf(caller), body),
      ),
    }));

    route(`PUT /brands/:brandId/${path}/:savedReplyId`, async ({ desk, caller, params, body }) => ({
      success: true,
      message: 'Saved reply updated',
      saved_reply: await changeBrand(desk, caller, 'saved-replies', (tx) =>
        putSavedReply(tx, shelfOf(caller), body, params.savedReplyId),
      ),
    }));

    route(
      `PUT /brands/:brandId/${path}/:savedReplyId/versions/:language`,
      async ({ desk, caller, params, body }) =>
        savedVersions(
          await changeBrand(desk, caller, 'saved-replies', (tx) =>
            saveReplyVersion(tx, shelfOf(caller), params, body),
          ),
        ),
    );

    route(`DELETE /brands/:brandId/${path}/:savedReplyId`, async ({ desk, caller, params }) => {
      await changeBrand(desk, caller, 'saved-replies', (tx) =>
        deleteSavedReply(tx, shelfOf(caller), params.savedReplyId),
      );
      return { success: true, message: 'Saved reply deleted' };
    });
  }
}
