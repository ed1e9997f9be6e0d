import { changeBrand, type ActingMember } from '#server/brands/brand/change-brand.ts';
import type { Router } from '#server/platform/http/router.ts';
import { savedVersions } from '#server/platform/versions.ts';
import {
  deleteSavedReply,
  putSavedReply,
  savedRepliesOf,
  saveReplyVersion,
  type ReplyHolder,
} from './queries.ts';

const wholeTeam = ({ brand }: ActingMember): ReplyHolder => ({ brand_id: brand.id, user_id: null });
const memberAlone = ({ brand, user }: ActingMember): ReplyHolder => ({
  brand_id: brand.id,
  user_id: user.id,
});

const PATHS = [
  ['saved-replies', wholeTeam],
  ['my-saved-replies', memberAlone],
] as const;

export function savedReplyRoutes(route: Router): void {
  route('GET /brands/:brandId/saved-replies', async ({ desk, caller }) => ({
    saved_replies: await savedRepliesOf(desk, wholeTeam(caller), memberAlone(caller)),
  }));

  for (const [path, holderOf] of PATHS) {
    route(`POST /brands/:brandId/${path}`, async ({ desk, caller, body }) => ({
      success: true,
      message: 'Saved reply added',
      saved_reply: await changeBrand(desk, caller, 'saved-replies', (tx) =>
        putSavedReply(tx, holderOf(caller), body),
      ),
    }));

    route(`PUT /brands/:brandId/${path}/:savedReplyId`, async ({ desk, caller, params, body }) => ({
      success: true,
      message: 'Saved reply updated',
      saved_reply: await changeBrand(desk, caller, 'saved-replies', (tx) =>
        putSavedReply(tx, holderOf(caller), body, params.savedReplyId),
      ),
    }));

    route(
      `PUT /brands/:brandId/${path}/:savedReplyId/versions/:language`,
      async ({ desk, caller, params, body }) =>
        savedVersions(
          await changeBrand(desk, caller, 'saved-replies', (tx) =>
            saveReplyVersion(tx, holderOf(caller), params, body),
          ),
        ),
    );

    route(`DELETE /brands/:brandId/${path}/:savedReplyId`, async ({ desk, caller, params }) => {
      await changeBrand(desk, caller, 'saved-replies', (tx) =>
        deleteSavedReply(tx, holderOf(caller), params.savedReplyId),
      );
      return { success: true, message: 'Saved reply deleted' };
    });
  }
}
