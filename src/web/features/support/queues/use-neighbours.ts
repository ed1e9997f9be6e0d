import { useNavigate } from '@tanstack/react-router';
import { useEffect } from 'react';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { queryClient } from '#web/lib/queries.ts';
import { listAddress, ticketAddress } from '../tickets/addresses.ts';
import { detailQuery } from '../tickets/api.ts';
import { findNeighbour, type Neighbour, type Way } from './find-neighbour.ts';
import { lastOrder, lastPlace, rememberPage } from './list-state.ts';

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
    if (ticketId) void queryClient.prefetchQuery(detailQuery({ brandId, ticketId }));
  }, [brandId, id]);

  const move = async (way: Way, work = Promise.resolve(true)): Promise<void> => {
    const here = location.pathname;
    // A list that cannot be loaded says so itself.
    const find = (further: boolean): Promise<Neighbour | undefined> =>
      findNeighbour(ticket, way, further).catch(() => undefined);
    const [near, done] = await Promise.all([find(false), work]);
    if (!done) return;
    // Other pages are read only now, as finishing this ticket moves rows from one to another.
    const neighbour = near ?? (await find(true));
    if (location.pathname !== here) return;
    if (neighbour) rememberPage(brandId, neighbour.page);
    await (neighbour
      ? navigate(ticketAddress(brandId, neighbour.id))
      : navigate(listAddress(brandId, lastPlace(brandId).search)));
  };
  return { go: (way) => move(way), goOnAfter: (work) => move('nextToWork', work) };
}
