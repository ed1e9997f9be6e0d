import { transact } from '#server/platform/desk/desk.ts';
import { requireNoClash } from '#server/platform/edits.ts';
import type { Router } from '#server/platform/http/router.ts';
import { changeCustomer, lockNote } from '../customers/change-customer.ts';
import { requireCustomer } from './queries.ts';

export function customerCardRoutes(route: Router): void {
  route('PUT /brands/:brandId/customers/:uuid/note', ({ desk, caller, params, body }) =>
    transact(desk, async (tx) => {
      const customer = await requireCustomer(tx, caller, params.uuid);
      const note = body.note.trim();
      requireNoClash({ note: await lockNote(tx, customer) }, { ...body, note });
      await changeCustomer(tx, customer, { note });
      return { success: true, message: 'Note saved' };
    }),
  );
}
