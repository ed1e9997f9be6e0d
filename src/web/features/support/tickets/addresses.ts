import type { Search } from '#web/lib/screens.ts';

const LIST = '/dashboard/brands/$brandId/tickets';
const TICKET = '/dashboard/brands/$brandId/tickets/$ticketId';

export function listAddress(
  brandId: number,
  search: Search,
): { to: typeof LIST; params: { brandId: number }; search: Search } {
  return { to: LIST, params: { brandId }, search };
}

export function ticketAddress(
  brandId: number,
  ticketId: number,
): { to: typeof TICKET; params: { brandId: number; ticketId: number } } {
  return { to: TICKET, params: { brandId, ticketId } };
}
