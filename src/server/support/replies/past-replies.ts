import { preparedForRows } from '#server/platform/database/many-rows.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { replies, replyEdits } from './schema.ts';

export type PastReply = typeof replies.$inferInsert & {
  edits?: Omit<typeof replyEdits.$inferInsert, 'reply_id'>[];
};

const insertReplies = preparedForRows(replies, (rows, db) =>
  db.insert(replies).select(rows).returning({ id: replies.id }),
);
const insertEdits = preparedForRows(replyEdits, (rows, db) =>
  db.insert(replyEdits).select(rows).returning({ id: replyEdits.id }),
);

/** For an import. */
export async function addPastReplies(tx: Tx, rows: PastReply[]): Promise<void> {
  const added = await insertReplies(tx, rows);
  await insertEdits(
    tx,
    added.flatMap(({ id }, at) => rows[at]?.edits?.map((edit) => ({ ...edit, reply_id: id })) ?? []),
  );
}
