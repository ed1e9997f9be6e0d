import { findBuyer } from '#server/commerce/sales/buyers.ts';
import { makeSale } from '#server/commerce/sales/testing/factories.ts';
import type { AccessRows } from '#server/testing/access.ts';

export const rows: AccessRows = {
  'DELETE /brands/:brandId/customers/:uuid': {
    allowed: 'co-owner',
    prepare: ({ customer }) => ({ params: { uuid: customer.uuid } }),
  },
  'GET /brands/:brandId/buyers': { allowed: 'co-owner', prepare: () => ({ query: 'search=sample' }) },
  'DELETE /brands/:brandId/buyers/:buyerId': {
    allowed: 'co-owner',
    async prepare({ t, brand, customer }) {
      await makeSale(brand, customer);
      return { params: { buyerId: (await findBuyer(t.desk, brand.id, customer.uuid))!.id } };
    },
  },
};
