import type { UseQueryResult } from '@tanstack/react-query';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { paramsOf } from '#web/features/support/tickets/api.ts';
import type { Output } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';

export type TicketRefunds = Output<'GET /brands/:brandId/tickets/:ticketId/refunds'>;

export const useTicketRefunds = (ticket: Ticket): UseQueryResult<TicketRefunds> =>
  useApi('GET /brands/:brandId/tickets/:ticketId/refunds', { params: paramsOf(ticket) }, { staleTime: 0 });
