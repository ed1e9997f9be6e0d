import type { Wire } from '#contracts/index.ts';
import type { TicketDetail } from '#contracts/support/ticket-page/routes.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { apiQuery } from '#web/lib/queries.ts';
import { threadPart } from './thread-pages.ts';

export type TicketChanges = Wire<'PATCH /brands/:brandId/tickets/:ticketId/quick-update', 'body'>;

export type TicketParams = { brandId: number; ticketId: number };

export const paramsOf = (ticket: Ticket): TicketParams => ({ brandId: ticket.brand_id, ticketId: ticket.id });

export const displayId = (ticket: Ticket): string => `#${ticket.brand_id}-${ticket.id}`;

export function detailQuery(
  params: TicketParams,
  query = threadPart(params.ticketId),
): {
  queryKey: unknown[];
  queryFn: () => Promise<TicketDetail>;
} {
  return apiQuery('GET /brands/:brandId/tickets/:ticketId', { params, query });
}
