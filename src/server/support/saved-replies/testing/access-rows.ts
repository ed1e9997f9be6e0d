import type { AccessRows, Scene } from '#server/testing/access.ts';
import { ok } from '../../tickets/testing/factories.ts';

const body = { name: 'Redelivery', body: 'Sent again, [FIRST_NAME].' };

async function onSavedReply({ brand }: Scene) {
  const { saved_reply } = await ok(brand.owner.post(`${brand.path}/saved-replies`, body));
  return { params: { savedReplyId: saved_reply.id }, body };
}

export const rows: AccessRows = {
  'GET /brands/:brandId/saved-replies': { allowed: 'representative' },
  'POST /brands/:brandId/saved-replies': { allowed: 'manager', prepare: () => ({ body }) },
  'PUT /brands/:brandId/saved-replies/:savedReplyId': { allowed: 'manager', prepare: onSavedReply },
  'DELETE /brands/:brandId/saved-replies/:savedReplyId': { allowed: 'manager', prepare: onSavedReply },
};
