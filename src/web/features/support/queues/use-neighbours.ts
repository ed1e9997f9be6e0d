import { useNavigate } from '@tanstack/react-router';
import { useEffect } from 'react';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { ACTIVE_STATUSES } from '#contracts/support/tickets/status.ts';
import { api } from '#web/lib/api.ts';
import { prefetchApi } from '#web/lib/queries.ts';
import { listAddress, ticketAddress } from '../tickets/addresses.ts';
import { lastOrder, lastPlace, listQuery, rememberOrder } from './list-state.ts';

type Way = 'previous' | 'next' | 'nextToWork';

/** Goes by the order that the member saw, without what has since left that list and with what has joined it. */
async function findNeighbour({ brand_id: brandId, id }: Ticket, way: Way): Promise<number | undefined> {
  const query = listQuery(lastPlace(brandId).search);
  const { tickets } = await api('GET /brands/:brandId/tickets', { params: { brandId }, query });
  const order = [...new Set([...lastOrder(brandId), ...tickets.map((ticket) => ticket.id)])];
  rememberOrder(brandId, order);
  const at = order.indexOf(id);
  if (way === 'previous') return order[at - 1];
  const candidates = tickets.filter(
    ({ status, snoozed_until }) =>
      way === 'next' || (ACTIVE_STATUSES.includes(status) && (!snoozed_until || query.queue === 'snoozed')),
  );
  return order.slice(at + 1).find((other) => candidates.some((ticket) => ticket.id === other));
}

export interface Neighbours {
  /** Opens a neighbour, or at the end of the list, the list. */
  go: (way: Way) => Promise<void>;
  /** Finds the next ticket that needs work while `work` finishes this one, and opens it if that succeeds. */
  goOnAfter: (work: Promise<boolean>) => Promise<void>;
}

export function useNeighbours(ticket: Ticket): Neighbours {
  const { brand_id: brandId, id } = ticket;
  const navigate = useNavigate();
  useEffect(() => {
    const order = lastOrder(brandId);
    const ticketId = order.includes(id) ? order[order.indexOf(id) + 1] : undefined;
    if (ticketId) prefetchApi('GET /brands/:brandId/tickets/:ticketId', { params: { brandId, ticketId } });
  }, [brandId, id]);

  const move = async (way: Way, work = Promise.resolve(true)): Promise<void> => {
    const here = location.pathname;
    // A list that cannot be loaded says so itself.
    const [neighbour, done] = await Promise.all([findNeighbour(ticket, way).catch(() => undefined), work]);
    if (!done || location.pathname !== here) return;
    await (neighbour
      ? navigate(ticketAddress(brandId, neighbour))
      : navigate(listAddress(brandId, lastPlace(brandId).search)));
  };
  return { go: (way) => move(way), goOnAfter: (work) => move('nextToWork', work) };
}
