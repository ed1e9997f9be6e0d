import { and, desc, eq } from 'drizzle-orm';
import { LIMITS } from '#contracts/platform/limits.ts';
import { fitsLimit } from '#contracts/platform/text.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { ActingCustomer } from '../tickets/actors.ts';
import { changeTicket } from '../tickets/change-ticket.ts';
import type { LoadedTicket } from '../tickets/queries.ts';
import { replies } from './schema.ts';

/**
 * Adds a line to a message of the customer's on a locked ticket, which alerts nobody. A null reply is the ticket's own
 * text. Returns false unless that message is still the last in public, and has room.
 */
export async function addLine(
  tx: Tx,
  actor: ActingCustomer,
  loaded: LoadedTicket,
  replyId: number | null,
  line: string,
): Promise<boolean> {
  const [last] = await tx.db
    .select()
    .from(replies)
    .where(and(eq(replies.ticket_id, loaded.ticket.id), eq(replies.is_internal, false)))
    .orderBy(desc(replies.id))
    .limit(1);
  const previousBody = (last ?? loaded.ticket).body;
  const body = `${previousBody}\n${line}`;
  if ((last?.id ?? null) !== replyId || !fitsLimit(body, LIMITS.message)) return false;
  if (last) await tx.db.update(replies).set({ body }).where(eq(replies.id, last.id));
  const change = { ...(!last && { body }), is_unread: true, changesPublicThread: true };
  await changeTicket(tx, actor, loaded, change, {
    type: 'edited',
    message: { body, is_internal: false },
    previousBody,
  });
  return true;
}
