import type { DetailField, FormFields } from '#contracts/support/ticket-form/details.ts';
import { changeBrand } from '#server/brands/brand/change-brand.ts';
import { applyEdit } from '#server/platform/edits.ts';
import type { Router } from '#server/platform/http/router.ts';
import { formFieldsOf, setFormFields } from './ticket-form.ts';

const everyField = (asked: FormFields): Record<DetailField, FormFields[DetailField]> => ({
  product: asked.product,
  bought_at: asked.bought_at,
  order_id: asked.order_id,
});

export function ticketFormRoutes(route: Router): void {
  route('PUT /brands/:brandId/form-fields', ({ desk, caller, body }) =>
    changeBrand(desk, caller, 'brand', async (tx) => {
      const current = everyField(await formFieldsOf(tx, caller.brand.id));
      const merged = applyEdit<FormFields>(current, {
        ...everyField(body.form_fields),
        previous: body.previous,
      });
      const form_fields: FormFields = Object.fromEntries(Object.entries(merged).filter(([, asked]) => asked));
      await setFormFields(tx, caller, form_fields);
      return { success: true, message: 'Ticket form saved', form_fields };
    }),
  );
}
