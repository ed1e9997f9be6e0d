import { and, desc, eq, inArray } from 'drizzle-orm';
import { UNCLOSED_STATUSES } from '#contracts/support/tickets/status.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { announceTicket } from '../tickets/announce.ts';
import { tickets } from '../tickets/schema.ts';
import { customers, type CustomerRow } from './schema.ts';

const ANNOUNCED_TICKETS = 20;

type Changes = Partial<
  Pick<CustomerRow, 'note' | 'ims_stopped' | 'blocked_at' | 'blocked_by' | 'block_reason'>
>;

/** Changes what the card shows, and has the open pages of the customer's unclosed tickets load it again. */
export async function changeCustomer(tx: Tx, { id }: CustomerRow, changes: Changes): Promise<void> {
  await tx.db.update(customers).set(changes).where(eq(customers.id, id));
  const theirs = await tx.db
    .select()
    .from(tickets)
    .where(and(eq(tickets.customer_id, id), inArray(tickets.status, UNCLOSED_STATUSES)))
    .orderBy(desc(tickets.id))
    .limit(ANNOUNCED_TICKETS);
  for (const ticket of theirs) await announceTicket(tx, ticket, { toCustomer: changes.note === undefined });
}
