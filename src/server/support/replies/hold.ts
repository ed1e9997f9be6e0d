import { and, eq, gt, ne, or } from 'drizzle-orm';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/refusal.ts';
import type { Staff } from '../tickets/actors.ts';
import type { TicketRow } from '../tickets/schema.ts';
import { replies } from './schema.ts';

/** How much of a thread the sender of a reply has seen. What is left out is not checked. */
export interface Seen {
  last_reply_id?: number;
  last_edit_at?: Date;
}

/** Refuses a reply to a locked ticket if someone else has written or edited what its sender has not seen. */
export async function holdIfStale(
  { db }: Tx,
  { user }: Staff,
  ticket: TicketRow,
  { last_reply_id, last_edit_at }: Seen,
): Promise<void> {
  const unseen = or(
    last_reply_id === undefined ? undefined : gt(replies.id, last_reply_id),
    last_edit_at && gt(replies.edited_at, last_edit_at),
  );
  if (!unseen) return;
  const byOthers = or(ne(replies.author_kind, 'member'), ne(replies.user_id, user.id));
  const originalEdited = last_edit_at && ticket.edited_at && ticket.edited_at > last_edit_at;
  if (
    originalEdited ||
    (await db.$count(replies, and(eq(replies.ticket_id, ticket.id), byOthers, unseen))) > 0
  )
    throw conflict(
      'This conversation changed while you were writing. Read it before you send.',
      'thread_changed',
    );
}
