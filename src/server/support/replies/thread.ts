import { eq } from 'drizzle-orm';
import type { Tx } from '#server/platform/desk/desk.ts';
import { discardFiles } from '#server/platform/files/store.ts';
import type { TicketEvent } from '../tickets/events.ts';
import type { TicketRow } from '../tickets/schema.ts';
import { replies } from './schema.ts';

/** For a merge. The first message goes along as a reply of the same date and author, under its subject. */
export async function moveReplies({ db }: Tx, from: TicketRow, ticket_id: number): Promise<void> {
  const { subject, body, files, created_at, author_kind, created_by: user_id } = from;
  await db.insert(replies).values({
    ticket_id,
    author_kind,
    user_id,
    is_opening: true,
    body: `${subject}\n\n${body}`,
    files,
    created_at,
  });
  await db.update(replies).set({ ticket_id }).where(eq(replies.ticket_id, from.id));
}

export async function discardFilesOfThread(tx: Tx, { type, before }: TicketEvent): Promise<void> {
  if (type !== 'deleted') return;
  const thread = await tx.db
    .select({ files: replies.files })
    .from(replies)
    .where(eq(replies.ticket_id, before.id));
  await discardFiles(
    tx,
    thread.flatMap(({ files }) => files),
  );
}
