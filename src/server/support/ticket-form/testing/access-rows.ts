import type { AccessRows } from '#server/testing/access.ts';

export const rows: AccessRows = {
  'PUT /brands/:brandId/form-fields': {
    allowed: 'co-owner',
    prepare: () => ({ body: { form_fields: { product: 'optional' } } }),
  },
};
