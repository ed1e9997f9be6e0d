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
  'DELETE /brands/:brandId/my-saved-replies/:savedReplyId': {
    allowed: 'representative',
    prepare: onOwnSavedReply,
  },
  'GET /brands/:brandId/saved-replies': { allowed: 'representative' },
  'POST /brands/:brandId/saved-replies': { allowed: 'manager', prepare: () => ({ body }) },
  'PUT /brands/:brandId/saved-replies/:savedReplyId': { allowed: 'manager', prepare: onSavedReply },
  'DELETE /brands/:brandId/saved-replies/:savedReplyId': { allowed: 'manager', prepare: onSavedReply },
};
