import type { TicketDetail } from '#contracts/support/ticket-page/records.ts';

/** How far others had got in a thread at some moment. A reply names it, and the server holds a stale one. */
export interface ThreadMark {
  last_reply_id: number;
  last_edit_at: string;
}

const NEVER = new Date(0).toISOString();

export function markOf({ ticket, replies, earlier }: TicketDetail, userId?: number): ThreadMark {
  const theirs = replies.filter(({ user_id }) => user_id !== userId);
  const edits = [ticket, { edited_at: earlier?.last_edit_at }, ...theirs].map(
    ({ edited_at }) => edited_at ?? NEVER,
  );
  return {
    last_reply_id: Math.max(earlier?.last_reply_id ?? 0, ...theirs.map(({ id }) => id)),
    last_edit_at: edits.toSorted().at(-1) ?? NEVER,
  };
}

/** Says what others have done since the mark, if anything. */
export function newsSince(seen: ThreadMark, detail: TicketDetail, userId?: number): string | undefined {
  const fresh = detail.replies.filter(({ id, user_id }) => id > seen.last_reply_id && user_id !== userId);
  const authors = new Set(
    fresh.map(({ display_name }) => display_name ?? detail.ticket.customer_avatar_name),
  );
  if (authors.size > 0) return `${new Intl.ListFormat('en').format(authors)} replied`;
  return markOf(detail, userId).last_edit_at > seen.last_edit_at ? 'A message was edited' : undefined;
}
