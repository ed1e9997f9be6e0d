import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { setFormFields } from './ticket-form.ts';

export function ticketFormRoutes(route: Router): void {
  route('PUT /brands/:brandId/form-fields', ({ desk, caller, body: { form_fields } }) =>
    transact(desk, async (tx) => {
      await setFormFields(tx, caller, form_fields);
      return { success: true, message: 'Ticket form saved', form_fields };
    }),
  );
}
