import type { BulkReply, BulkRequest, BulkResult } from '#contracts/support/bulk/routes.ts';
import { NOTHING_TO_ARCHIVE } from '#contracts/support/queues/list.ts';
import { requireManager } from '#server/brands/brand/policy.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { once, type IdempotencyClaim } from '#server/platform/idempotency/idempotency.ts';
import { conflict, Refusal } from '#server/platform/refusal.ts';
import { replyAsStaff } from '../replies/add-reply.ts';
import type { Staff } from '../tickets/actors.ts';
import { deleteTicket } from '../tickets/delete-ticket.ts';
import { lockTicket } from '../tickets/queries.ts';
import { checkAssignment, markTicket, updateTicket } from '../tickets/update-ticket.ts';

/** A closed ticket is where a first try has left it. */
async function unarchive(tx: Tx, staff: Staff, id: number): Promise<unknown> {
  const { status } = (await lockTicket(tx, staff, id)).ticket;
  if (status !== 'archived' && status !== 'closed')
    throw conflict('Only archived tickets can be unarchived.');
  return updateTicket(tx, staff, id, { status: 'closed' });
}

async function act(tx: Tx, staff: Staff, id: number, request: BulkRequest): Promise<unknown> {
  switch (request.action) {
    case 'update':
      return updateTicket(tx, staff, id, request.changes);
    case 'mark_read':
      // Refuses a colleague's ticket, which would stay unread.
      await lockTicket(tx, staff, id);
      return markTicket(tx, staff, id, 'read');
    case 'mark_unread':
      return markTicket(tx, staff, id, 'unread');
    case 'archive':
      return updateTicket(tx, staff, id, { status: 'archived' });
    case 'unarchive':
      return unarchive(tx, staff, id);
    case 'trash':
      return updateTicket(tx, staff, id, { status: 'trash' });
    case 'delete':
      return deleteTicket(tx, staff, id);
  }
}

/** Each ticket has a transaction of its own, so one refusal undoes nothing else and no two requests deadlock. */
async function forEachTicket(ids: number[], commit: (id: number) => Promise<unknown>): Promise<BulkResult[]> {
  const results: BulkResult[] = [];
  for (const id of new Set(ids)) {
    try {
      await commit(id);
      results.push({ id, success: true });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      results.push({ id, success: false, error: error.message });
    }
  }
  return results;
}

export async function actOnTickets(desk: Desk, staff: Staff, request: BulkRequest): Promise<BulkResult[]> {
  if (['archive', 'unarchive', 'trash', 'delete'].includes(request.action))
    requireManager(staff, `${request.action} tickets`);
  if (request.action === 'update') checkAssignment(staff, request.changes.assigned_to);

  const results = await forEachTicket(request.ids, (id) =>
    transact(desk, (tx) => act(tx, staff, id, request)),
  );
  if (request.action.endsWith('archive') && !results.some(({ success }) => success))
    throw conflict(NOTHING_TO_ARCHIVE);
  return results;
}

/** The key is claimed for each ticket, so a repeat of a request that broke off answers only the rest. */
export function replyToTickets(
  desk: Desk,
  staff: Staff,
  { ids, message, ...effects }: BulkReply,
  claim?: IdempotencyClaim,
): Promise<BulkResult[]> {
  return forEachTicket(ids, (id) =>
    once(desk, claim && { ...claim, key: `${claim.key}:${id}` }, (tx) =>
      replyAsStaff(tx, staff, id, { ...effects, body: message }),
    ),
  );
}
