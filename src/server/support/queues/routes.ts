import { membershipsOf } from '#server/brands/brand/queries.ts';
import { memberRecords } from '#server/brands/team/records.ts';
import type { Router } from '#server/platform/http/router.ts';
import { activeTicketCounts, ticketStats, unreadCounts } from './counts.ts';
import { listTickets, withAbout, type IsAbout } from './list.ts';
import { previewsOf, type ProductsOfTickets } from './previews.ts';

export function queueRoutes(route: Router, productsOf: ProductsOfTickets, isAbout: IsAbout): void {
  route('GET /brands/:brandId/tickets', async ({ desk, caller, query: { with: extras, ...query } }) => {
    const page = await listTickets(desk, caller, withAbout(caller, query, isAbout));
    return extras ? { ...page, previews: await previewsOf(desk, page.tickets, productsOf) } : page;
  });

  route('GET /brands/:brandId/tickets/unread-count', async ({ desk, caller }) => {
    const [brand] = await unreadCounts(desk, caller.user, [caller]);
    return { count: brand?.count ?? 0 };
  });

  route('GET /brands/:brandId/tickets/stats', async ({ desk, caller }) => ({
    stats: await ticketStats(desk, caller),
  }));

  route('GET /tickets/unread-counts', async ({ desk, caller: { user } }) => ({
    brands: await unreadCounts(desk, user, await membershipsOf(desk, user.id)),
  }));

  route('GET /brands/:brandId/members', async ({ desk, caller }) => ({
    members: await memberRecords(desk, caller, await activeTicketCounts(desk, caller.brand.id)),
  }));
}
