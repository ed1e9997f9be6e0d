import { asc, eq, getTableColumns } from 'drizzle-orm';
import type { Desk } from '#server/platform/desk.ts';
import { notes } from '../notes/schema.ts';
import { replies, replyEdits } from '../replies/schema.ts';
import { ticketActivity, tickets } from '../tickets/schema.ts';
import { nameOfUser } from './archive-tables.ts';
import { inBatches, isAmong, type Progress } from './batches.ts';

function groupBy<Row>(rows: Row[], keyOf: (row: Row) => number): (key: number) => Row[] {
  const groups = new Map<number, Row[]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return (key) => groups.get(key) ?? [];
}

const byTicket = <Row extends { ticket_id: number }>(rows: Row[]): ((ticketId: number) => Row[]) =>
  groupBy(rows, (row) => row.ticket_id);

async function threadsOf({ db }: Desk, ids: number[]): Promise<object[]> {
  const { im_job_id: _job, ...replyColumns } = getTableColumns(replies);
  const found = await db
    .select({ ...getTableColumns(tickets), assigned_to_name: nameOfUser(tickets.assigned_to) })
    .from(tickets)
    .where(isAmong(tickets.id, ids))
    .orderBy(asc(tickets.id));
  const repliesOf = byTicket(
    await db
      .select({ ...replyColumns, author_name: nameOfUser(replies.user_id) })
      .from(replies)
      .where(isAmong(replies.ticket_id, ids))
      .orderBy(asc(replies.created_at), asc(replies.id)),
  );
  const editsOf = groupBy(
    await db
      .select(getTableColumns(replyEdits))
      .from(replyEdits)
      .innerJoin(replies, eq(replies.id, replyEdits.reply_id))
      .where(isAmong(replies.ticket_id, ids))
      .orderBy(asc(replyEdits.id)),
    (edit) => edit.reply_id,
  );
  const notesOf = byTicket(
    await db
      .select({ ...getTableColumns(notes), author_name: nameOfUser(notes.user_id) })
      .from(notes)
      .where(isAmong(notes.ticket_id, ids))
      .orderBy(asc(notes.id)),
  );
  const activityOf = byTicket(
    await db
      .select()
      .from(ticketActivity)
      .where(isAmong(ticketActivity.ticket_id, ids))
      .orderBy(asc(ticketActivity.id)),
  );
  // In place: with a spread copy of each row, a million tickets raised memory twice as far.
  return found.map((ticket) =>
    Object.assign(ticket, {
      replies: repliesOf(ticket.id).map((reply) => Object.assign(reply, { edits: editsOf(reply.id) })),
      notes: notesOf(ticket.id),
      activity: activityOf(ticket.id),
    }),
  );
}

/** Tickets with all that hangs from them, a batch at a time. */
export async function* readTickets(desk: Desk, ids: number[], progress: Progress): AsyncGenerator<object[]> {
  for (const batch of inBatches(ids, progress)) yield await threadsOf(desk, batch);
}
