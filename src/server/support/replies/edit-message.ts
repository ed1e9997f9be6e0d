import { eq } from 'drizzle-orm';
import type { EditPermission } from '#contracts/support/tickets/fields.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { forbidden } from '#server/platform/http/errors.ts';
import { tellMentioned } from '../notifications/mentions.ts';
import { indexTicket } from '../search/indexing.ts';
import type { Staff, Visitor } from '../tickets/actors.ts';
import { changeTicket } from '../tickets/change-ticket.ts';
import { lockTicket, type LoadedTicket } from '../tickets/queries.ts';
import { mayEditOriginal, mayEditReply } from './policy.ts';
import { pickReply, threadOf } from './queries.ts';
import { replies, replyEdits } from './schema.ts';

function insist({ reason }: EditPermission): void {
  if (reason !== null) throw forbidden(reason);
}

export async function editReply(
  tx: Tx,
  editor: Staff | Visitor,
  { ticketId, replyId }: { ticketId: number; replyId: number },
  body: string,
): Promise<void> {
  const loaded = await lockTicket(tx, editor, ticketId);
  const thread = await threadOf(tx, editor, ticketId);
  const reply = pickReply(thread, replyId);
  const now = tx.clock.now();
  insist(mayEditReply(editor, reply, { ticket: loaded.ticket, thread, now }));
  if (body === reply.body) return;

  await tx.db.update(replies).set({ body, edited_at: now }).where(eq(replies.id, replyId));
  await tx.db
    .insert(replyEdits)
    .values({ reply_id: replyId, original_body: reply.body, edited_body: body, edited_at: now });
  await changeTicket(tx, editor, loaded, {
    inThread: !reply.is_internal,
    is_unread: editor.customer && true,
  });
  if (!reply.is_internal) await indexTicket(tx, loaded.ticket, loaded.customer);
  else if (editor.user) await tellMentioned(tx, editor, loaded.ticket, body, reply.body);
}

export async function editOriginal(
  tx: Tx,
  visitor: Visitor,
  ticketId: number,
  body: string,
): Promise<LoadedTicket> {
  const loaded = await lockTicket(tx, visitor, ticketId);
  insist(mayEditOriginal(loaded.ticket, await threadOf(tx, visitor, ticketId)));
  if (body === loaded.ticket.body) return loaded;

  const change = { body, edited_at: tx.clock.now(), is_unread: true, inThread: true };
  const changed = await changeTicket(tx, visitor, loaded, change);
  await indexTicket(tx, changed.ticket, changed.customer);
  return changed;
}
