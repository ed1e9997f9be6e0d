import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { storeImages } from '#server/platform/files/store.ts';
import type { Router } from '#server/platform/http/router.ts';
import { once } from '#server/platform/idempotency/idempotency.ts';
import { mentionWarning } from '../notifications/mentions.ts';
import { afterRules, type Actor, type Staff } from '../tickets/actors.ts';
import { requireTicket } from '../tickets/queries.ts';
import { replyAsStaff } from './add-reply.ts';
import { editReply } from './edit-message.ts';
import { editsOf, excerptOf, pickReply, threadOf } from './queries.ts';
import { staffReplies, type ReplyRecord } from './records.ts';
import { resendIm } from './resend-im.ts';

async function loadReplies(desk: Desk, staff: Staff, ticketId: number): Promise<ReplyRecord[]> {
  const [loaded, thread] = await Promise.all([
    requireTicket(desk, staff, ticketId),
    threadOf(desk, staff, ticketId),
  ]);
  return staffReplies(desk, staff, loaded, thread);
}

async function loadReply(
  desk: Desk,
  staff: Staff,
  at: { ticketId: number; replyId: number },
  reader: Actor = staff,
): Promise<ReplyRecord> {
  const [loaded, excerpt] = await Promise.all([
    requireTicket(desk, reader, at.ticketId),
    excerptOf(desk, staff, at.ticketId, at.replyId),
  ]);
  return pickReply(staffReplies(desk, staff, loaded, excerpt), at.replyId);
}

async function loadSaved(
  desk: Desk,
  staff: Staff,
  at: { ticketId: number; replyId: number },
): Promise<{ reply: ReplyRecord; warning?: string }> {
  const reply = await loadReply(desk, staff, at, afterRules(staff));
  return {
    reply,
    warning: reply.is_internal ? await mentionWarning(desk, staff, at.ticketId, reply.body) : undefined,
  };
}

export type Redeliver = (tx: Tx, staff: Staff, ticketId: number) => Promise<unknown>;

export function replyRoutes(route: Router, redeliver: Redeliver): void {
  route('GET /brands/:brandId/tickets/:ticketId/replies', async ({ desk, caller, params }) => ({
    replies: await loadReplies(desk, caller, params.ticketId),
  }));

  route('POST /brands/:brandId/tickets/:ticketId/replies', async (call) => {
    const {
      desk,
      caller,
      body,
      params: { ticketId },
    } = call;
    const files = await storeImages(desk, call.uploads, { brandId: caller.brand.id, field: 'files' });
    const replyId = await once(desk, call.idempotency, async (tx) => {
      if (body.redeliver) await redeliver(tx, caller, ticketId);
      return replyAsStaff(tx, caller, ticketId, { ...body, files });
    });
    return {
      success: true,
      message: 'Reply sent successfully!',
      ...(await loadSaved(desk, caller, { ticketId, replyId })),
    };
  });

  route(
    'GET /brands/:brandId/tickets/:ticketId/replies/:replyId/can-edit',
    async ({ desk, caller, params }) => {
      return (await loadReply(desk, caller, params)).edit;
    },
  );

  route(
    'PATCH /brands/:brandId/tickets/:ticketId/replies/:replyId',
    async ({ desk, caller, params, body }) => {
      await transact(desk, (tx) => editReply(tx, caller, params, body.body));
      return { success: true, message: 'Reply updated', ...(await loadSaved(desk, caller, params)) };
    },
  );

  route(
    'GET /brands/:brandId/tickets/:ticketId/replies/:replyId/history',
    async ({ desk, caller, params }) => {
      const editor = (await loadReply(desk, caller, params)).edited_by_avatar_name ?? '';
      const edits = await editsOf(desk, params.replyId);
      return {
        history: edits.map((edit) => ({ ...edit, edited_by_avatar_name: editor })),
      };
    },
  );

  route(
    'POST /brands/:brandId/tickets/:ticketId/replies/:replyId/resend',
    async ({ desk, caller, params }) => {
      await transact(desk, (tx) => resendIm(tx, caller, params));
      return {
        success: true,
        message: 'The IM is queued again',
        reply: await loadReply(desk, caller, params),
      };
    },
  );
}
