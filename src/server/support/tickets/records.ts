import type { z } from 'zod';
import type { ticket as ticketSchema } from '#contracts/support/tickets/records.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { fileLinks } from '#server/platform/files/links.ts';
import type { Staff } from './actors.ts';
import { isActive, ticketAbilities } from './policy.ts';
import type { LoadedTicket } from './queries.ts';

export type TicketRecord = z.output<typeof ticketSchema>;

type Named = Pick<LoadedTicket['customer'], 'avatar_name' | 'avatar_uuid'>;

export function ticketRecord(
  desk: Desk,
  staff: Staff,
  { ticket, customer, assigneeName }: Omit<LoadedTicket, 'customer'> & { customer: Named },
): TicketRecord {
  const { name } = staff.brand;
  const waiting_since = isActive(ticket.status) ? ticket.waiting_since : null;
  const due_at = waiting_since && ticket.due_at;
  return {
    is_overdue: due_at !== null && due_at < desk.clock.now(),
    brand_name: name,
    assigned_to_name: assigneeName,
    customer_avatar_name: customer.avatar_name,
    customer_uuid: customer.avatar_uuid,
    can: ticketAbilities(staff, ticket),
    // Not first, because V8 is then ten times slower to add the rest, which a page of fifty feels.
    ...ticket,
    waiting_since,
    due_at,
    files: fileLinks(desk, ticket.files),
  };
}
