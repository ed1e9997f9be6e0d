import { requireAvatar } from '#server/grid/avatars/look-up.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { storeImages } from '#server/platform/files/store.ts';
import type { Router } from '#server/platform/http/router.ts';
import { once } from '#server/platform/idempotency/idempotency.ts';
import { ensureCustomer } from '../customers/queries.ts';
import { afterRules } from './actors.ts';
import { claimTicket } from './claim-ticket.ts';
import { createTicket } from './create-ticket.ts';
import { deleteTicket } from './delete-ticket.ts';
import { brandOfTicket, requireTicket } from './queries.ts';
import { readersOf } from './readers.ts';
import { ticketRecord } from './records.ts';
import { unshareTicket } from './sharing.ts';
import { markTicket, updateTicket } from './update-ticket.ts';

export function ticketRoutes(route: Router): void {
  route('POST /brands/:brandId/tickets', async ({ desk, caller, body, uploads, idempotency }) => {
    const avatar = await requireAvatar(desk, body.customer_uuid, 'customer_uuid', caller.brand.id);
    const files = await storeImages(desk, uploads, { brandId: caller.brand.id, field: 'files' });
    const ticketId = await once(desk, idempotency, async (tx) => {
      const customer = await ensureCustomer(tx, caller.brand.id, avatar);
      return (await createTicket(tx, caller, { ...body, customer, files, channel: 'staff' })).ticket.id;
    });
    const ticket = ticketRecord(desk, caller, await requireTicket(desk, afterRules(caller), ticketId));
    return { success: true, message: 'Ticket created successfully!', ticket };
  });

  route('POST /brands/:brandId/validate-uuid', async ({ desk, caller, body }) => {
    const { uuid, name } = await requireAvatar(desk, body.uuid, 'uuid', caller.brand.id);
    return { success: true, avatarName: name, uuid };
  });

  route('PATCH /brands/:brandId/tickets/:ticketId/quick-update', async ({ desk, caller, params, body }) => {
    const updated = await transact(desk, (tx) => updateTicket(tx, caller, params.ticketId, body));
    // A rule may have changed it further.
    const changed = caller.brand.rules_stamp
      ? await requireTicket(desk, { brand: caller.brand }, params.ticketId)
      : updated;
    return { success: true, message: 'Ticket updated', ticket: ticketRecord(desk, caller, changed) };
  });

  route('POST /brands/:brandId/tickets/:ticketId/claim', async ({ desk, caller, params }) => {
    const claimed = await transact(desk, (tx) => claimTicket(tx, caller, params.ticketId));
    return { success: true, message: 'This ticket is yours', ticket: ticketRecord(desk, caller, claimed) };
  });

  route('GET /brands/:brandId/tickets/:ticketId/readers', async ({ desk, caller, params }) => {
    const readers = await readersOf(desk, (await requireTicket(desk, caller, params.ticketId)).ticket);
    return { readers: readers.map(({ user }) => ({ id: user.id, name: user.avatar_name })) };
  });

  route('DELETE /brands/:brandId/tickets/:ticketId/readers/:userId', async ({ desk, caller, params }) => {
    await transact(desk, (tx) => unshareTicket(tx, caller, params.ticketId, params.userId));
    return { success: true, message: 'No longer shared' };
  });

  for (const as of ['read', 'unread'] as const) {
    route(`PATCH /brands/:brandId/tickets/:ticketId/mark-${as}`, async ({ desk, caller, params }) => {
      const marked = await transact(desk, (tx) => markTicket(tx, caller, params.ticketId, as));
      return { success: true, message: `Ticket marked as ${as}`, ticket: ticketRecord(desk, caller, marked) };
    });
  }

  route('DELETE /brands/:brandId/tickets/:ticketId', ({ desk, caller, params: { ticketId } }) =>
    transact(desk, async (tx) => {
      await deleteTicket(tx, caller, ticketId);
      return { success: true, message: 'Ticket deleted successfully!', ticket: null };
    }),
  );

  route('GET /tickets/:ticketId/brand', async ({ desk, caller, params }) => ({
    brand_id: await brandOfTicket(desk, caller.user, params.ticketId),
  }));
}
