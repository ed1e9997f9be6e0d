import { isUuid } from '#contracts/grid/avatars/names.ts';
import { plural } from '#contracts/platform/text.ts';
import type { Router } from '#server/app/access/router.ts';
import { eraseCustomer } from '#server/app/erasure/erase-customer.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { requireAvatar } from '#server/grid/avatars/look-up.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { blockCustomer, unblockCustomer } from '../customers/blocks.ts';
import { changeCustomer } from '../customers/change-customer.ts';
import { ensureCustomer, findCustomer } from '../customers/queries.ts';
import { setFormFields } from '../ticket-form/ticket-form.ts';
import { blocksPage, requireCustomer } from '../ticket-page/customer-card.ts';
import { withdrawMessages } from './withdraw-messages.ts';

export function customerCardRoutes(route: Router): void {
  route('PUT /brands/:brandId/customers/:uuid/note', ({ desk, caller, params, body }) =>
    transact(desk, async (tx) => {
      await changeCustomer(tx, await requireCustomer(tx, caller, params.uuid), { note: body.note.trim() });
      return { success: true, message: 'Note saved' };
    }),
  );

  route('DELETE /brands/:brandId/customers/:uuid', ({ desk, caller, params }) =>
    transact(desk, async (tx) => {
      const erased = await eraseCustomer(tx, await requireCustomer(tx, caller, params.uuid));
      await recordAudit(
        tx,
        caller,
        'data.customer_erased',
        `Erased a customer with ${plural(erased, 'ticket')}`,
      );
      return { success: true, message: `Customer erased, with ${plural(erased, 'ticket')}` };
    }),
  );

  route('GET /brands/:brandId/blocks', ({ desk, caller, query }) => blocksPage(desk, caller.brand.id, query));

  route('POST /brands/:brandId/blocks', async ({ desk, caller, body }) => {
    const { brand } = caller;
    const named = body.customer_uuid.toLowerCase();
    // Someone who has already been here can be blocked while the relay is offline.
    const customer =
      (isUuid(named) && (await findCustomer(desk, brand.id, named))) ||
      (await ensureCustomer(desk, brand.id, await requireAvatar(desk, named, 'customer_uuid')));
    await transact(desk, (tx) => blockCustomer(tx, caller, customer, body.reason));
    return { success: true, message: `${customer.avatar_name} is blocked` };
  });

  route('DELETE /brands/:brandId/blocks/:uuid', ({ desk, caller, params }) =>
    transact(desk, async (tx) => {
      const customer = await requireCustomer(tx, caller, params.uuid);
      await unblockCustomer(tx, caller, customer);
      return { success: true, message: `${customer.avatar_name} is no longer blocked` };
    }),
  );

  route('PUT /brands/:brandId/form-fields', ({ desk, caller, body: { form_fields } }) =>
    transact(desk, async (tx) => {
      await setFormFields(tx, caller, form_fields);
      return { success: true, message: 'Ticket form saved', form_fields };
    }),
  );

  route('GET /brands/:brandId/customer-tickets/preferences', ({ caller: { customer } }) => ({
    ims_stopped: customer.ims_stopped,
    is_blocked: customer.blocked_at !== null,
  }));

  route('PUT /brands/:brandId/customer-tickets/preferences', ({ desk, caller: { customer }, body }) =>
    transact(desk, async (tx) => {
      const { ims_stopped } = body;
      await changeCustomer(tx, customer, { ims_stopped });
      if (ims_stopped) await withdrawMessages(tx, customer, 'customer');
      const message = ims_stopped ? 'Answers will wait for you here.' : 'Answers will reach you in-world.';
      return { success: true, message, ims_stopped, is_blocked: customer.blocked_at !== null };
    }),
  );
}
