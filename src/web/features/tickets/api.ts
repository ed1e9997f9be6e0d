import type { Wire } from '#contracts/index.ts';
import type { Member } from '#contracts/team.ts';
import type { Ticket, TicketDetail } from '#contracts/ticket-records.ts';
import { apiQuery, useApi } from '#web/lib/queries.ts';
import { useUser } from '#web/lib/session.ts';

/** Pass it to `refresh` or `useChange` after changing a ticket. */
export const TICKET_ROUTES = /tickets|notifications|views|tags/;

export type TicketChanges = Wire<'PATCH /brands/:brandId/tickets/:ticketId/quick-update', 'body'>;

export type TicketParams = { brandId: number; ticketId: number };

export const paramsOf = (ticket: Ticket): TicketParams => ({ brandId: ticket.brand_id, ticketId: ticket.id });

export const displayId = (ticket: Ticket): string => `#${ticket.brand_id}-${ticket.id}`;

export function detailQuery(params: TicketParams): {
  queryKey: unknown[];
  queryFn: () => Promise<TicketDetail>;
} {
  return apiQuery('GET /brands/:brandId/tickets/:ticketId', { params });
}

export function useMembers(brandId: number): Member[] {
  return useApi('GET /brands/:brandId/members', { params: { brandId } }).data?.members ?? [];
}

/** Names a draft of the signed-in member, so that the next person at this browser does not get it. */
export function useDraftKey(name: string): string {
  return `user-${useUser()?.id}:${name}`;
}
