import { eq } from 'drizzle-orm';
import { outbox } from '#server/grid/outbox/schema.ts';
import type { AccessRows, Scene } from '#server/testing/access.ts';
import { makeReply } from '../../tickets/testing/factories.ts';
import { onTicket, sceneTicket } from '../../tickets/testing/scenes.ts';

const allowed = 'representative';

const onOwnReply = (body?: unknown) => async (scene: Scene) => {
  const { path, params } = await sceneTicket(scene);
  const reply = await makeReply(scene.actor, path);
  await scene.t.db.update(outbox).set({ state: 'sent' }).where(eq(outbox.avatar_uuid, scene.customer.uuid));
  return { params: { ...params, replyId: reply.id }, body };
};

export const rows: AccessRows = {
  'GET /brands/:brandId/tickets/:ticketId/replies': { allowed, prepare: onTicket() },
  'POST /brands/:brandId/tickets/:ticketId/replies': { allowed, prepare: onTicket({ message: 'Text' }) },
  'GET /brands/:brandId/tickets/:ticketId/replies/:replyId/can-edit': { allowed, prepare: onOwnReply() },
  'PATCH /brands/:brandId/tickets/:ticketId/replies/:replyId': {
    allowed,
    prepare: onOwnReply({ message: 'Edited' }),
  },
  'GET /brands/:brandId/tickets/:ticketId/replies/:replyId/history': {
    allowed: 'manager',
    prepare: onOwnReply(),
  },
  'POST /brands/:brandId/tickets/:ticketId/replies/:replyId/resend': { allowed, prepare: onOwnReply() },
};
