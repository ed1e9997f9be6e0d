import type { UseQueryResult } from '@tanstack/react-query';
import type { Purchase } from '#contracts/commerce/sales/records.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { paramsOf } from '#web/features/support/tickets/api.ts';
import type { Output } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { createStore } from '#web/lib/store.ts';

const REDELIVERIES = 'GET /brands/:brandId/tickets/:ticketId/redeliveries';

export const useRedeliveries = (ticket: Ticket): UseQueryResult<Output<typeof REDELIVERIES>> =>
  useApi(REDELIVERIES, { params: paramsOf(ticket) });

/** Set while the Redeliver dialog is open, with the purchase whose button opened it. */
export const redelivering = createStore<{ purchase?: Purchase } | undefined>(undefined);
