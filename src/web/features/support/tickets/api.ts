import type { Wire } from '#contracts/index.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import type { Output } from '#web/lib/api.ts';
import { apiQuery } from '#web/lib/queries.ts';
import { threadPart } from './thread-pages.ts';

export type TicketChanges = Wire<'PATCH /brands/:brandId/tickets/:ticketId/quick-update', 'body'>;

export type TicketParams = { brandId: number; ticketId: number };

export const paramsOf = (ticket: Ticket): TicketParams => ({ brandId: ticket.brand_id, ticketId: ticket.id });

export const displayId = (ticket: Ticket): string => `#${ticket.brand_id}-${ticket.id}`;

export function detailQuery(
  params: TicketParams,
  part = threadPart(params.ticketId),
): {
  queryKey: unknown[];
  queryFn: () => Promise<Output<'GET /brands/:brandId/tickets/:ticketId'>>;
} {
  return apiQuery('GET /brands/:brandId/tickets/:ticketId', {
    params,
    query: { ...part, with: 'purchases' },
  });
}
