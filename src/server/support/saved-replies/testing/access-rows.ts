import type { AccessRows, Scene } from '#server/testing/access.ts';
import { ok } from '../../tickets/testing/factories.ts';

const body = { name: 'Redelivery', body: 'Sent again, [FIRST_NAME].' };

async function onSavedReply({ brand }: Scene) {
  const { saved_reply } = await ok(brand.owner.post(`${brand.path}/saved-replies`, body));
  return { params: { savedReplyId: saved_reply.id }, body };
}

async function onOwnSavedReply({ brand, actor }: Scene) {
  const { saved_reply } = await ok(actor.post(`${brand.path}/my-saved-replies`, body));
  return { params: { savedReplyId: saved_reply.id }, body };
}

export const rows: AccessRows = {
  'POST /brands/:brandId/my-saved-replies': { allowed: 'representative', prepare: () => ({ body }) },
  'PUT /brands/:brandId/my-saved-replies/:savedReplyId': {
    allowed: 'representative',
    prepare: onOwnSavedReply,
  },
  'PUT /brands/:brandId/my-saved-replies/:savedReplyId/versions/:language': {
    allowed: 'representative',
    prepare: async (scene) => ({
      params: { ...(await onOwnSavedReply(scene)).params, language: 'de' },
      body,
    }),
  },
  'DELETE /brands/:brandId/my-saved-replies/:savedReplyId': {
    allowed: 'representative',
    prepare: onOwnSavedReply,
  },
  'GET /brands/:brandId/saved-replies': { allowed: 'representative' },
  'POST /brands/:brandId/saved-replies': { allowed: 'manager', prepare: () => ({ body }) },
  'PUT /brands/:brandId/saved-replies/:savedReplyId': { allowed: 'manager', prepare: onSavedReply },
  'PUT /brands/:brandId/saved-replies/:savedReplyId/versions/:language': {
    allowed: 'manager',
    prepare: async (scene) => ({ params: { ...(await onSavedReply(scene)).params, language: 'de' }, body }),
  },
  'DELETE /brands/:brandId/saved-replies/:savedReplyId': { allowed: 'manager', prepare: onSavedReply },
};
