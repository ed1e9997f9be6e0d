import type { z } from 'zod';
import type { ticket as ticketSchema } from '#contracts/ticket-records.ts';
import type { Desk } from '#server/platform/desk.ts';
import { fileLinks } from '../files/links.ts';
import type { Staff } from './actors.ts';
import { ticketAbilities } from './policy.ts';
import type { LoadedTicket } from './queries.ts';

export type TicketRecord = z.output<typeof ticketSchema>;

export function ticketRecord(
  desk: Desk,
  { brand, role }: Staff,
  { ticket, customer, assigneeName }: LoadedTicket,
): TicketRecord {
  return {
    ...ticket,
    brand_name: brand.name,
    assigned_to_name: assigneeName,
    customer_avatar_name: customer.avatar_name,
    customer_uuid: customer.avatar_uuid,
    files: fileLinks(desk, ticket.files),
    can: ticketAbilities(role, ticket),
  };
}
