import { inChunks } from '#server/platform/database/arrays.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { replies, replyEdits } from './schema.ts';

export type PastReply = typeof replies.$inferInsert & {
  edits?: Omit<typeof replyEdits.$inferInsert, 'reply_id'>[];
};

/** For an import. */
export async function addPastReplies({ db }: Tx, rows: PastReply[]): Promise<void> {
  for (const some of inChunks(rows)) {
    const added = await db.insert(replies).values(some).returning({ id: replies.id });
    const edits = added.flatMap(
      ({ id }, at) => some[at]?.edits?.map((edit) => ({ ...edit, reply_id: id })) ?? [],
    );
    for (const chunk of inChunks(edits)) await db.insert(replyEdits).values(chunk);
  }
}
