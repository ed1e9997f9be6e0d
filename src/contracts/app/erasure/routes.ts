import { done } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { customerParams } from '#contracts/support/customer-cards/routes.ts';

export const erasureContracts = {
  'DELETE /brands/:brandId/customers/:uuid': {
    scope: 'co-owner',
    openThrough: 'expired',
    summary:
      "Erase a customer's or a buyer's tickets, files, note and name for good. A block, and nameless stars and sales, stay",
    params: customerParams,
    response: done,
  },
} satisfies Contracts;
