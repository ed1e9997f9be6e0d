import { and, asc, count, desc, eq, getTableColumns, sql, type SQL } from 'drizzle-orm';
import { outbox } from '#server/grid/outbox/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import type { Database } from '#server/platform/database/engine.ts';
import { prepared, type Placeholders, type Statement } from '#server/platform/database/prepared.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { notFound } from '#server/platform/refusal.ts';
import type { Actor } from '../tickets/actors.ts';
import { replies, replyEdits, type ReplyRow } from './schema.ts';

export interface ThreadReply extends ReplyRow {
  member: { name: string; uuid: string } | null;
  job_state: (typeof outbox.$inferSelect)['state'] | null;
}

type ThreadAddress = Placeholders<{ ticketId: number; withInternal: boolean }>;

const visibleIn = ($: ThreadAddress): SQL =>
  sql`${replies.ticket_id} = ${$.ticketId} and (${$.withInternal} or not ${replies.is_internal})`;

const selectReplies = (db: Database, $: ThreadAddress, which?: SQL): Statement<ThreadReply[]> =>
  db
    .select({
      ...getTableColumns(replies),
      member: { name: users.avatar_name, uuid: users.avatar_uuid },
      job_state: outbox.state,
    })
    .from(replies)
    .leftJoin(users, eq(users.id, replies.user_id))
    .leftJoin(outbox, eq(outbox.id, replies.im_job_id))
    .where(and(visibleIn($), which))
    .orderBy(asc(replies.created_at), asc(replies.id));

const selectThread = prepared(($: ThreadAddress, db) => selectReplies(db, $));

const selectExcerpt = prepared(
  ($: Placeholders<{ ticketId: number; withInternal: boolean; replyId: number }>, db) => {
    const lastOfEachSide = sql`select distinct on (author_kind) id from replies
      where ticket_id = ${$.ticketId} and not is_internal and not (is_opening and author_kind <> 'customer')
      order by author_kind, created_at desc, id desc`;
    return selectReplies(db, $, sql`${replies.id} = any(array(${lastOfEachSide}) || ${$.replyId}::integer)`);
  },
);

/** As much of a thread as the rules on editing need: the last word of each side, and one reply if it is named. */
export function excerptOf(desk: Desk, reader: Actor, ticketId: number, replyId = 0): Promise<ThreadReply[]> {
  return selectExcerpt(desk, { ticketId, replyId, withInternal: reader.user !== undefined });
}

/** The replies to a ticket that the reader may see, oldest first. Internal ones are never loaded for a customer. */
export function threadOf(desk: Desk, reader: Actor, ticketId: number): Promise<ThreadReply[]> {
  return selectThread(desk, { ticketId, withInternal: reader.user !== undefined });
}

const selectLatest = prepared(
  ($: Placeholders<{ ticketId: number; withInternal: boolean; latest: number }>, db) =>
    selectReplies(
      db,
      $,
      sql`${replies.id} = any(array(select id from replies where ${visibleIn($)} order by created_at desc, id desc limit ${$.latest}))`,
    ),
);

export interface ThreadPart {
  thread: ThreadReply[];
  /** The replies that were left out. The last of them are those by others than the reader. */
  earlier?: { count: number; last_reply_id: number | null; last_edit_at: Date | null };
}

/** The `latest` replies that the reader may see, or without that number all of them. */
export async function endOfThread(
  desk: Desk,
  reader: Actor,
  ticketId: number,
  latest?: number,
): Promise<ThreadPart> {
  if (!latest) return { thread: await threadOf(desk, reader, ticketId) };
  const withInternal = reader.user !== undefined;
  const thread = await selectLatest(desk, { ticketId, withInternal, latest });
  const [first] = thread;
  if (!first || thread.length < latest) return { thread };
  const byOthers = sql`filter (where ${replies.user_id} is distinct from ${reader.user?.id ?? 0})`;
  const [earlier] = await desk.db
    .select({
      count: count(),
      last_reply_id: sql<number | null>`max(${replies.id}) ${byOthers}`,
      last_edit_at: sql`max(${replies.edited_at}) ${byOthers}`.mapWith(replies.edited_at),
    })
    .from(replies)
    .where(
      and(
        eq(replies.ticket_id, ticketId),
        withInternal ? undefined : eq(replies.is_internal, false),
        sql`(${replies.created_at}, ${replies.id}) < (${first.created_at.toISOString()}::timestamptz, ${first.id})`,
      ),
    );
  return { thread, earlier: earlier?.count ? earlier : undefined };
}

export function pickReply<Reply extends { id: number }>(thread: Reply[], replyId: number): Reply {
  const reply = thread.find(({ id }) => id === replyId);
  if (!reply) throw notFound(phrase('refusal.noReply'));
  return reply;
}

export function editsOf({ db }: Desk, replyId: number): Promise<(typeof replyEdits.$inferSelect)[]> {
  return db.select().from(replyEdits).where(eq(replyEdits.reply_id, replyId)).orderBy(desc(replyEdits.id));
}
