import { and, asc, between, count, eq, getTableColumns, max } from 'drizzle-orm';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { notes } from '#server/support/notes/schema.ts';
import { replies, replyEdits } from '#server/support/replies/schema.ts';
import { ticketActivity, tickets } from '#server/support/tickets/schema.ts';
import { nameOfUser } from './archive-tables.ts';
import { BATCH, isAmong, type Progress } from './batches.ts';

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
      .select({ ...replyColumns, author_name: nameOfUser(replies.user_id, replies.author_name) })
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
      .select({ ...getTableColumns(notes), author_name: nameOfUser(notes.user_id, notes.author_name) })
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

export interface Extent {
  total: number;
  lastId: number | null;
}

/** A brand's tickets as they stand now. Later ones are left out of its archive. */
export async function extentOf({ db }: Desk, brandId: number): Promise<Extent> {
  const extent = { total: count(), lastId: max(tickets.id) };
  return theRow(await db.select(extent).from(tickets).where(eq(tickets.brand_id, brandId)));
}

/** Tickets with all that hangs from them, a batch at a time. A list of all their ids would grow with the brand. */
export async function* readTickets(
  desk: Desk,
  brandId: number,
  { total, lastId }: Extent,
  progress: Progress,
): AsyncGenerator<object[]> {
  let ids: number[] = [];
  do {
    const next = and(eq(tickets.brand_id, brandId), between(tickets.id, (ids.at(-1) ?? 0) + 1, lastId ?? 0));
    const rows = await desk.db
      .select({ id: tickets.id })
      .from(tickets)
      .where(next)
      .orderBy(asc(tickets.id))
      .limit(BATCH);
    ids = rows.map(({ id }) => id);
    yield await threadsOf(desk, ids);
    progress.written += ids.length;
  } while (ids.length === BATCH);
  // Some may have been deleted meanwhile.
  progress.written = total;
}
