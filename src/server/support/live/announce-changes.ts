import { and, desc, eq, inArray } from 'drizzle-orm';
import { UNCLOSED_STATUSES } from '#contracts/support/tickets/status.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { CustomerEvent } from '../customers/events.ts';
import { announceTicket } from '../tickets/announce.ts';
import type { TicketEvent } from '../tickets/events.ts';
import { tickets } from '../tickets/schema.ts';

/** Of a customer's unclosed tickets, the latest. */
const ANNOUNCED_TICKETS = 20;

export function announceTicketChange(tx: Tx, { before, after, isPublic }: TicketEvent): Promise<void> {
  return announceTicket(tx, after.ticket, { before, toCustomer: isPublic });
}

/** A ticket's page shows its customer too, so it loads again when they change. */
export async function announceCustomerChange(tx: Tx, event: CustomerEvent): Promise<void> {
  if (event.type !== 'changed') return;
  const theirs = await tx.db
    .select()
    .from(tickets)
    .where(and(eq(tickets.customer_id, event.customer.id), inArray(tickets.status, UNCLOSED_STATUSES)))
    .orderBy(desc(tickets.id))
    .limit(ANNOUNCED_TICKETS);
  for (const ticket of theirs) await announceTicket(tx, ticket, { toCustomer: event.isPublic });
}
