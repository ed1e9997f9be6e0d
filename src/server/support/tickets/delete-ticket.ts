import { eq, or, type SQL } from 'drizzle-orm';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { discardFiles } from '#server/platform/files/store.ts';
import { conflict } from '#server/platform/refusal.ts';
import type { Actor, Staff } from './actors.ts';
import { reportTicket } from './events.ts';
import { lockTicket, lockTickets } from './queries.ts';
import { tickets } from './schema.ts';

/** Deletes the matching tickets for good, with their threads and files. Returns how many there were. */
export async function deleteTickets(tx: Tx, actor: Actor, which: SQL | undefined): Promise<number> {
  const doomed = await lockTickets(tx, which);
  for (const after of doomed) {
    await reportTicket(tx, { type: 'deleted', actor, before: after.ticket, after, isPublic: true });
    await discardFiles(tx, after.ticket.files);
    await tx.db.delete(tickets).where(eq(tickets.id, after.ticket.id));
  }
  return doomed.length;
}

/** Deletes a ticket that is in the trash, and the tickets that were merged into it. */
export async function deleteTicket(tx: Tx, staff: Staff, ticketId: number): Promise<void> {
  const { ticket } = await lockTicket(tx, staff, ticketId);
  if (ticket.status !== 'trash')
    throw conflict('Only tickets in the trash can be deleted for good.', 'not_in_trash');
  await deleteTickets(tx, staff, or(eq(tickets.id, ticketId), eq(tickets.merged_into, ticketId)));
  await recordAudit(tx, staff, 'data.ticket_deleted', { ticket: ticketId });
}
