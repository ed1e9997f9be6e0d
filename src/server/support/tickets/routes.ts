import { plural } from '#contracts/platform/text.ts';
import type { BulkResult } from '#contracts/support/tickets/routes.ts';
import type { Router } from '#server/app/access/router.ts';
import { membershipsOf } from '#server/brands/brand/queries.ts';
import { requireAvatar } from '#server/grid/avatars/look-up.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { storeImages } from '#server/platform/files/store.ts';
import { once } from '#server/platform/idempotency/idempotency.ts';
import { actOnTickets, replyToTickets } from '../bulk/bulk.ts';
import { ensureCustomer } from '../customers/queries.ts';
import { mergeCandidates, mergeTickets } from '../merging/merge-tickets.ts';
import { ticketStats, unreadCounts } from '../queues/counts.ts';
import { listTickets } from '../queues/list.ts';
import { ticketDetail } from '../ticket-page/detail.ts';
import { claimTicket } from './claim-ticket.ts';
import { createTicket } from './create-ticket.ts';
import { deleteTicket } from './delete-ticket.ts';
import { brandOfTicket, lockTicket, requireTicket } from './queries.ts';
import { readersOf } from './readers.ts';
import { ticketRecord } from './records.ts';
import { markTicket, updateTicket } from './update-ticket.ts';

function tally(
  results: BulkResult[],
  verb: string,
): { success: boolean; message: string; results: BulkResult[] } {
  const changed = results.filter(({ success }) => success).length;
  return { success: changed === results.length, message: `${plural(changed, 'ticket')} ${verb}`, results };
}

export function ticketRoutes(route: Router): void {
  route('GET /brands/:brandId/tickets', ({ desk, caller, query }) => listTickets(desk, caller, query));

  route('POST /brands/:brandId/tickets', async ({ desk, caller, body, uploads, idempotency }) => {
    const avatar = await requireAvatar(desk, body.customer_uuid, 'customer_uuid');
    const files = await storeImages(desk, uploads, { brandId: caller.brand.id, field: 'files' });
    const ticketId = await once(desk, idempotency, async (tx) => {
      const customer = await ensureCustomer(tx, caller.brand.id, avatar);
      return (await createTicket(tx, caller, { ...body, customer, files })).ticket.id;
    });
    const ticket = ticketRecord(desk, caller, await requireTicket(desk, caller, ticketId));
    return { success: true, message: 'Ticket created successfully!', ticket };
  });

  route('POST /brands/:brandId/validate-uuid', async ({ desk, body }) => {
    const { uuid, name } = await requireAvatar(desk, body.uuid, 'uuid');
    return { success: true, avatarName: name, uuid };
  });

  route('GET /brands/:brandId/tickets/unread-count', async ({ desk, caller }) => {
    const [brand] = await unreadCounts(desk, caller.user, [caller]);
    return { count: brand?.count ?? 0 };
  });

  route('GET /brands/:brandId/tickets/stats', async ({ desk, caller }) => ({
    stats: await ticketStats(desk, caller),
  }));

  route('POST /brands/:brandId/tickets/bulk', async ({ desk, caller, body }) =>
    tally(await actOnTickets(desk, caller, body), body.action === 'delete' ? 'deleted' : 'updated'),
  );

  route('POST /brands/:brandId/tickets/bulk-reply', async ({ desk, caller, body, idempotency }) =>
    tally(await replyToTickets(desk, caller, body, idempotency), 'answered'),
  );

  route('GET /brands/:brandId/tickets/:ticketId', ({ desk, caller, params }) =>
    ticketDetail(desk, caller, params.ticketId),
  );

  route('PATCH /brands/:brandId/tickets/:ticketId/quick-update', async ({ desk, caller, params, body }) => {
    const changed = await transact(desk, (tx) => updateTicket(tx, caller, params.ticketId, body));
    return { success: true, message: 'Ticket updated', ticket: ticketRecord(desk, caller, changed) };
  });

  route('POST /brands/:brandId/tickets/:ticketId/claim', async ({ desk, caller, params }) => {
    const claimed = await transact(desk, (tx) => claimTicket(tx, caller, params.ticketId));
    return { success: true, message: 'This ticket is yours', ticket: ticketRecord(desk, caller, claimed) };
  });

  route('GET /brands/:brandId/tickets/:ticketId/merge', async ({ desk, caller, params }) => {
    const others = await mergeCandidates(desk, caller, params.ticketId);
    return { tickets: others.map((other) => ticketRecord(desk, caller, other)) };
  });

  route('POST /brands/:brandId/tickets/:ticketId/merge', async ({ desk, caller, params, body }) => {
    const survivor = await transact(desk, (tx) => mergeTickets(tx, caller, params.ticketId, body.into));
    return { success: true, message: 'Tickets merged', ticket: ticketRecord(desk, caller, survivor) };
  });

  route('GET /brands/:brandId/tickets/:ticketId/readers', async ({ desk, caller, params }) => {
    const readers = await readersOf(desk, (await requireTicket(desk, caller, params.ticketId)).ticket);
    return { readers: readers.map(({ user }) => ({ id: user.id, name: user.avatar_name })) };
  });

  for (const as of ['read', 'unread'] as const) {
    route(`PATCH /brands/:brandId/tickets/:ticketId/mark-${as}`, async ({ desk, caller, params }) => {
      const marked = await transact(desk, (tx) => markTicket(tx, caller, params.ticketId, as));
      return { success: true, message: `Ticket marked as ${as}`, ticket: ticketRecord(desk, caller, marked) };
    });
  }

  route('DELETE /brands/:brandId/tickets/:ticketId', ({ desk, caller, params: { ticketId } }) =>
    transact(desk, async (tx) => {
      if ((await lockTicket(tx, caller, ticketId)).ticket.status === 'trash') {
        await deleteTicket(tx, caller, ticketId);
        return { success: true, message: 'Ticket deleted successfully!', ticket: null };
      }
      const trashed = await updateTicket(tx, caller, ticketId, { status: 'trash' });
      return { success: true, message: 'Ticket moved to trash', ticket: ticketRecord(tx, caller, trashed) };
    }),
  );

  route('GET /tickets/unread-counts', async ({ desk, caller: { user } }) => ({
    brands: await unreadCounts(desk, user, await membershipsOf(desk, user.id)),
  }));

  route('GET /tickets/:ticketId/brand', async ({ desk, caller, params }) => ({
    brand_id: await brandOfTicket(desk, caller.user, params.ticketId),
  }));
}
