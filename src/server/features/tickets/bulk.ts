import { NOTHING_TO_ARCHIVE } from '#contracts/ticket-list.ts';
import type { BulkRequest, BulkResult } from '#contracts/tickets.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk.ts';
import { conflict, Refusal } from '#server/platform/http/errors.ts';
import type { Staff } from './actors.ts';
import { deleteTicket } from './delete-ticket.ts';
import { lockTicket } from './queries.ts';
import { markTicket, requireManager, updateTicket } from './update-ticket.ts';

async function act(tx: Tx, staff: Staff, id: number, request: BulkRequest): Promise<unknown> {
  switch (request.action) {
    case 'update':
      return updateTicket(tx, staff, id, request.changes);
    case 'mark_read':
      return markTicket(tx, staff, id, 'read');
    case 'mark_unread':
      return markTicket(tx, staff, id, 'unread');
    case 'archive': {
      const { ticket } = await lockTicket(tx, staff, id);
      return updateTicket(tx, staff, id, { status: ticket.status === 'archived' ? 'closed' : 'archived' });
    }
    case 'trash':
      return updateTicket(tx, staff, id, { status: 'trash' });
    case 'delete':
      return deleteTicket(tx, staff, id);
  }
}

/** Each ticket has a transaction of its own, so one refusal undoes nothing else and no two requests deadlock. */
export async function actOnTickets(desk: Desk, staff: Staff, request: BulkRequest): Promise<BulkResult[]> {
  if (['archive', 'trash', 'delete'].includes(request.action))
    requireManager(staff, `${request.action} tickets`);
  if (request.action === 'update' && request.changes.assigned_to !== undefined)
    requireManager(staff, 'assign tickets');

  const results: BulkResult[] = [];
  for (const id of new Set(request.ids)) {
    try {
      await transact(desk, (tx) => act(tx, staff, id, request));
      results.push({ id, success: true });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      results.push({ id, success: false, error: error.message });
    }
  }
  if (request.action === 'archive' && !results.some(({ success }) => success))
    throw conflict(NOTHING_TO_ARCHIVE);
  return results;
}
