import type { AccessRows } from '#server/testing/access.ts';

export const rows: AccessRows = {
  'DELETE /brands/:brandId/customers/:uuid': {
    allowed: 'co-owner',
    prepare: ({ customer }) => ({ params: { uuid: customer.uuid } }),
  },
};
