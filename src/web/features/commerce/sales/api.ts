import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import type { TicketPurchases } from '#contracts/commerce/sales/records.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { paramsOf } from '#web/features/support/tickets/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';

/** The first page of the purchases of a ticket's customer that match what is being typed. */
export function usePurchaseSearch(ticket: Ticket, typed: string): UseQueryResult<TicketPurchases> {
  const search = useDebounced(typed.trim());
  return useApi(
    'GET /brands/:brandId/tickets/:ticketId/purchases',
    { params: paramsOf(ticket), query: { search } },
    { placeholderData: keepPreviousData },
  );
}
