import { and, asc, desc, eq, getTableColumns, sql } from 'drizzle-orm';
import { outbox } from '#server/grid/outbox/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { prepared, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { notFound } from '#server/platform/refusal.ts';
import type { Actor } from '../tickets/actors.ts';
import { replies, replyEdits, type ReplyRow } from './schema.ts';

export interface ThreadReply extends ReplyRow {
  member: { name: string; uuid: string } | null;
  job_state: (typeof outbox.$inferSelect)['state'] | null;
}

const selectThread = prepared(($: Placeholders<{ ticketId: number; withInternal: boolean }>, db) =>
  db
    .select({
      ...getTableColumns(replies),
      member: { name: users.avatar_name, uuid: users.avatar_uuid },
      job_state: outbox.state,
    })
    .from(replies)
    .leftJoin(users, eq(users.id, replies.user_id))
    .leftJoin(outbox, eq(outbox.id, replies.im_job_id))
    .where(and(eq(replies.ticket_id, $.ticketId), sql`(${$.withInternal} or not ${replies.is_internal})`))
    .orderBy(asc(replies.created_at), asc(replies.id)),
);

/** The replies to a ticket that the reader may see, oldest first. Internal ones are never loaded for a customer. */
export function threadOf(desk: Desk, reader: Actor, ticketId: number): Promise<ThreadReply[]> {
  return selectThread(desk, { ticketId, withInternal: reader.user !== undefined });
}

export function pickReply<Reply extends { id: number }>(thread: Reply[], replyId: number): Reply {
  const reply = thread.find(({ id }) => id === replyId);
  if (!reply) throw notFound('Reply not found');
  return reply;
}

export function editsOf({ db }: Desk, replyId: number): Promise<(typeof replyEdits.$inferSelect)[]> {
  return db.select().from(replyEdits).where(eq(replyEdits.reply_id, replyId)).orderBy(desc(replyEdits.id));
}
