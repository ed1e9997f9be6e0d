import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { changeCustomer } from '../customers/change-customer.ts';
import { requireCustomer } from './queries.ts';

export function customerCardRoutes(route: Router): void {
  route('PUT /brands/:brandId/customers/:uuid/note', ({ desk, caller, params, body }) =>
    transact(desk, async (tx) => {
      await changeCustomer(tx, await requireCustomer(tx, caller, params.uuid), { note: body.note.trim() });
      return { success: true, message: 'Note saved' };
    }),
  );
}
