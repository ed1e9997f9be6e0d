import { eq } from 'drizzle-orm';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { forbidden } from '#server/platform/refusal.ts';
import type { ActingCustomer, Staff } from '../tickets/actors.ts';
import { changeTicket } from '../tickets/change-ticket.ts';
import { filledFor } from '../tickets/fill-placeholders.ts';
import { lockTicket, type LoadedTicket } from '../tickets/queries.ts';
import { mayEditOriginal, mayEditReply, type Permission } from './policy.ts';
import { excerptOf, pickReply } from './queries.ts';
import { replies, replyEdits } from './schema.ts';

function requirePermission({ refusal }: Permission): void {
  if (refusal) throw forbidden(refusal);
}

export async function editReply(
  tx: Tx,
  editor: Staff | ActingCustomer,
  { ticketId, replyId }: { ticketId: number; replyId: number },
  typed: string,
): Promise<void> {
  const loaded = await lockTicket(tx, editor, ticketId);
  const thread = await excerptOf(tx, editor, ticketId, replyId);
  const reply = pickReply(thread, replyId);
  const now = tx.clock.now();
  requirePermission(mayEditReply(editor, reply, { ticket: loaded.ticket, thread, now }));
  const body = editor.user ? filledFor(editor, loaded, typed, LIMITS.message) : typed;
  if (body === reply.body) return;

  await tx.db.update(replies).set({ body, edited_at: now }).where(eq(replies.id, replyId));
  await tx.db
    .insert(replyEdits)
    .values({ reply_id: replyId, original_body: reply.body, edited_body: body, edited_at: now });
  const { is_internal } = reply;
  const change = { changesPublicThread: !is_internal, is_unread: editor.customer && true };
  await changeTicket(tx, editor, loaded, change, {
    type: 'edited',
    message: { body, is_internal },
    previousBody: reply.body,
  });
}

export async function editOriginal(
  tx: Tx,
  actor: ActingCustomer,
  ticketId: number,
  body: string,
): Promise<LoadedTicket> {
  const loaded = await lockTicket(tx, actor, ticketId);
  requirePermission(mayEditOriginal(loaded.ticket, await excerptOf(tx, actor, ticketId)));
  if (body === loaded.ticket.body) return loaded;

  const change = { body, edited_at: tx.clock.now(), is_unread: true, changesPublicThread: true };
  return changeTicket(tx, actor, loaded, change, {
    type: 'edited',
    message: { body, is_internal: false },
    previousBody: loaded.ticket.body,
  });
}
