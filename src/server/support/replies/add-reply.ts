import { LIMITS } from '#contracts/platform/limits.ts';
import { versionFor, type Versions } from '#contracts/platform/versions.ts';
import type { Status } from '#contracts/support/tickets/status.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { preparedByColumns, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { StoredFile } from '#server/platform/files/schema.ts';
import { keepFiles } from '#server/platform/files/store.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { conflict } from '#server/platform/refusal.ts';
import { findAssignee, standInFor } from '../assignment/assignees.ts';
import { retagged } from '../tags/tags.ts';
import type { ActingCustomer, Staff } from '../tickets/actors.ts';
import { changeTicketWith } from '../tickets/change-ticket.ts';
import type { Happening } from '../tickets/events.ts';
import { filledFor } from '../tickets/fill-placeholders.ts';
import { isActive, sharesQueue, takesReplies } from '../tickets/policy.ts';
import { lockTicket, type LoadedTicket } from '../tickets/queries.ts';
import { tellCustomer } from '../tickets/tell-customer.ts';
import { checkMove, isNews } from '../tickets/update-ticket.ts';
import { holdIfStale, type Seen } from './hold.ts';
import { replies } from './schema.ts';

interface Message {
  body: string;
  files?: StoredFile[];
}

interface StaffMessage extends Message, Seen {
  is_internal?: boolean;
  status?: Status;
  add_tags?: string[];
  /** Of `body`, for a reply to many tickets. */
  versions?: Versions;
}

async function lockForReply(tx: Tx, author: Staff | ActingCustomer, ticketId: number): Promise<LoadedTicket> {
  const loaded = await lockTicket(tx, author, ticketId);
  if (!takesReplies(loaded.ticket.status)) {
    throw conflict(phrase('portal.closedNote'), 'ticket_closed');
  }
  return loaded;
}

const insertRow = preparedByColumns(($: Placeholders<typeof replies.$inferInsert>, db) =>
  db.insert(replies).values($).returning({ id: replies.id }),
);

/** Date a reply before the change that it causes, so that the thread shows them in that order. */
export async function insertReply(
  tx: Tx,
  reply: typeof replies.$inferInsert,
): Promise<Extract<Happening, { type: 'replied' }>> {
  const { id } = theRow(await insertRow(tx, reply));
  await keepFiles(tx, reply.files ?? []);
  return { type: 'replied', reply: { id, body: reply.body, is_internal: reply.is_internal ?? false } };
}

/**
 * Returns the reply's id. A public one ends the customer's wait, claims a ticket from the shared queue, and starts
 * work on it unless it comes with a status.
 */
export async function replyAsStaff(
  tx: Tx,
  staff: Staff,
  ticketId: number,
  { body: typed, versions = {}, files, is_internal = false, status, add_tags, ...seen }: StaffMessage,
): Promise<number> {
  const loaded = await lockForReply(tx, staff, ticketId);
  await holdIfStale(tx, staff, loaded.ticket, seen);
  const body = filledFor(
    staff,
    loaded,
    versionFor(versions, loaded.ticket.language)?.body ?? typed,
    LIMITS.message,
  );
  const created_at = tx.clock.now();
  const from = loaded.ticket.status;
  if (status) checkMove(staff, from, status);

  const started = from === 'pending' || from === 'open' ? 'in_progress' : from;
  const answer = {
    status: status ?? started,
    answered_by: staff.user.id,
    waiting_since: null,
    quiet_since: created_at,
    changesPublicThread: true,
  };
  const claims = !is_internal && loaded.ticket.assigned_to === null && sharesQueue(staff.brand);
  const change = {
    ...(is_internal ? { status } : answer),
    assignee: claims ? await findAssignee(tx, staff.brand, staff.user.id) : undefined,
    tags: retagged(loaded.ticket.tags, { add_tags }),
  };
  const news = {
    reply: is_internal ? undefined : body,
    hasImages: !!files?.length,
    status: isNews(from, status ?? from),
  };
  const { reply } = await changeTicketWith(tx, staff, loaded, change, async (changed) => {
    const im_job_id =
      news.reply || news.status ? await tellCustomer(tx, staff.brand, changed, news) : undefined;
    return insertReply(tx, {
      ticket_id: ticketId,
      author_kind: 'member',
      user_id: staff.user.id,
      body,
      files,
      is_internal,
      im_job_id,
      created_at,
    });
  });
  return reply.id;
}

/** Returns the reply's id. It opens a resolved ticket again, and wakes a snoozed one. */
export async function replyAsCustomer(
  tx: Tx,
  actor: ActingCustomer,
  ticketId: number,
  { body, files }: Message,
): Promise<number> {
  const loaded = await lockForReply(tx, actor, ticketId);
  const created_at = tx.clock.now();
  const status = loaded.ticket.status === 'resolved' ? 'open' : undefined;
  const change = {
    status,
    assignee: await standInFor(tx, actor.brand, loaded.ticket.assigned_to),
    is_unread: true,
    changesPublicThread: true,
    snoozed_until: null,
    quiet_since: created_at,
    waiting_since: (isActive(loaded.ticket.status) && loaded.ticket.waiting_since) || created_at,
  } as const;
  const { reply } = await changeTicketWith(tx, actor, loaded, change, () =>
    insertReply(tx, { ticket_id: ticketId, author_kind: 'customer', body, files, created_at }),
  );
  return reply.id;
}
