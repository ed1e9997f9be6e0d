import { useNavigate } from '@tanstack/react-router';
import { use, useEffect } from 'react';
import { formatCount } from '#contracts/platform/text.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { afterPaint } from '#web/lib/after-paint.ts';
import { queryClient } from '#web/lib/queries.ts';
import { listAddress, ticketAddress } from '../tickets/addresses.ts';
import { detailQuery } from '../tickets/api.ts';
import { findNeighbour, type Neighbour, type Way } from './find-neighbour.ts';
import { lastSearch, rememberPage } from './place.ts';
import { QueueInSight } from './use-queue.ts';

export interface Neighbours {
  /** Such as "3 of 29", if the ticket is in the list. */
  position?: string;
  /** Opens a neighbour, or at the end of the list, the list. */
  go: (way: Way) => Promise<void>;
  /** Finds the next ticket that needs work while `work` finishes this one, and opens it if that succeeds. */
  goOnAfter: (work: Promise<boolean>) => Promise<void>;
}

export function useNeighbours(ticket: Ticket): Neighbours {
  const { brand_id: brandId, id } = ticket;
  const navigate = useNavigate();
  const { ids, before, total } = use(QueueInSight);
  const at = ids.indexOf(id);
  const [previous, next] = at === -1 ? [] : [ids[at - 1], ids[at + 1]];
  useEffect(() => {
    for (const ticketId of [next, previous])
      if (ticketId) afterPaint(() => queryClient.prefetchQuery(detailQuery({ brandId, ticketId })));
  }, [brandId, next, previous]);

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
      : navigate(listAddress(brandId, lastSearch(brandId))));
  };
  const go = (way: Way): Promise<void> => {
    const inSight = way === 'previous' ? previous : next;
    return inSight ? navigate(ticketAddress(brandId, inSight)) : move(way);
  };
  return {
    position: at === -1 ? undefined : `${formatCount(before + at + 1)} of ${total}`,
    go,
    goOnAfter: (work) => move('nextToWork', work),
  };
}
