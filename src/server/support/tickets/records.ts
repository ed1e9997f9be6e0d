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
    // Named one by one, because V8 takes a tenth of a list's time to spread fifty rows.
    id: ticket.id,
    brand_id: ticket.brand_id,
    subject: ticket.subject,
    body: ticket.body,
    status: ticket.status,
    priority: ticket.priority,
    assigned_to: ticket.assigned_to,
    customer_email: ticket.customer_email,
    details: ticket.details,
    topic_id: ticket.topic_id,
    answers: ticket.answers,
    language: ticket.language,
    channel: ticket.channel,
    follows_id: ticket.follows_id,
    old_number: ticket.old_number,
    tags: ticket.tags,
    snoozed_until: ticket.snoozed_until,
    merged_into: ticket.merged_into,
    is_unread: ticket.is_unread,
    created_at: ticket.created_at,
    updated_at: ticket.updated_at,
    edited_at: ticket.edited_at,
    is_overdue: due_at !== null && due_at < desk.clock.now(),
    brand_name: name,
    assigned_to_name: assigneeName,
    customer_avatar_name: customer.avatar_name,
    customer_uuid: customer.avatar_uuid,
    can: ticketAbilities(staff, ticket),
    waiting_since,
    due_at,
    files: fileLinks(desk, ticket.files),
  };
}
