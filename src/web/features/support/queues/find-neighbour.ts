import { TICKETS_PER_PAGE } from '#contracts/support/queues/list.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { ACTIVE_STATUSES } from '#contracts/support/tickets/status.ts';
import { api } from '#web/lib/api.ts';
import { listQuery } from './list-state.ts';
import { lastOrder, lastSearch, rememberOrder } from './place.ts';

export type Way = 'previous' | 'next' | 'nextToWork';

export interface Neighbour {
  id: number;
  page: number;
}

/** A list can end in thousands of closed tickets, so the search for one that needs work stops somewhere. */
const PAGES_AHEAD = 4;

/**
 * Goes by the order that the member saw, without what has since left that list and with what has joined it. With
 * `further`, it reads on beyond their page.
 */
export async function findNeighbour(
  { brand_id: brandId, id }: Ticket,
  way: Way,
  further: boolean,
): Promise<Neighbour | undefined> {
  const query = listQuery(lastSearch(brandId));
  const needsWork = ({ status, snoozed_until, can }: Ticket): boolean =>
    can.work && ACTIVE_STATUSES.includes(status) && (!snoozed_until || query.queue === 'snoozed');
  const pageOf = new Map<number, number>();
  const read = async (page: number): Promise<number[]> => {
    if (page < 1) return [];
    const { tickets } = await api('GET /brands/:brandId/tickets', {
      params: { brandId },
      query: { ...query, page },
    });
    for (const ticket of tickets) if (way !== 'nextToWork' || needsWork(ticket)) pageOf.set(ticket.id, page);
    return tickets.map((ticket) => ticket.id);
  };
  let order = lastOrder(brandId);
  const look = (): Neighbour | undefined => {
    rememberOrder(brandId, order);
    const at = order.indexOf(id);
    const found = way === 'previous' ? order[at - 1] : order.slice(at + 1).find((other) => pageOf.has(other));
    return found === undefined ? undefined : { id: found, page: pageOf.get(found) ?? query.page };
  };

  // Rows slide to the page before as others leave the list.
  const [before, here] = await Promise.all([read(query.page - 1), read(query.page)]);
  order = [...new Set([...order, ...here])];
  if (way === 'previous') order = [...before.filter((other) => !order.includes(other)), ...order];
  let [found, last] = [look(), here];
  if (!further || way === 'previous') return found;
  for (let ahead = 1; !found && ahead <= PAGES_AHEAD && last.length === TICKETS_PER_PAGE; ahead++) {
    last = await read(query.page + ahead);
    order = [...new Set([...order, ...last])];
    found = look();
  }
  return found;
}
