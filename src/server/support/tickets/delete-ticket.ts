import { eq, or } from 'drizzle-orm';
import type { Tx } from '#server/platform/desk/desk.ts';
import { discardFiles } from '#server/platform/files/store.ts';
import { conflict } from '#server/platform/http/errors.ts';
import { replies } from '../replies/schema.ts';
import type { Staff } from './actors.ts';
import { announceTicket } from './announce.ts';
import { lockTicket } from './queries.ts';
import { tickets } from './schema.ts';

/** Deletes a ticket in the trash for good, with its thread, its files and the tickets that were emptied into it. */
export async function deleteTicket(tx: Tx, staff: Staff, ticketId: number): Promise<void> {
  const { ticket } = await lockTicket(tx, staff, ticketId);
  if (ticket.status !== 'trash') throw conflict('Only tickets in the trash can be deleted for good.');
  const thread = await tx.db
    .select({ files: replies.files })
    .from(replies)
    .where(eq(replies.ticket_id, ticketId));
  await discardFiles(
    tx,
    [ticket, ...thread].flatMap(({ files }) => files),
  );
  const deleted = await tx.db
    .delete(tickets)
    .where(or(eq(tickets.id, ticketId), eq(tickets.merged_into, ticketId)))
    .returning();
  for (const each of deleted) await announceTicket(tx, each, { toCustomer: true });
}
