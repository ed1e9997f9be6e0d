import { z } from 'zod';
import { SALE_LIMITS } from '#contracts/commerce/sales/rules.ts';
import { done, line } from '#contracts/platform/fields.ts';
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
  'GET /brands/:brandId/buyers': {
    scope: 'co-owner',
    openThrough: 'expired',
    outdatedBy: ['sales'],
    summary: 'The first ten buyers with this UUID, or with this in their name',
    query: z.object({ search: line('Search', SALE_LIMITS.avatarName) }),
    response: z.object({
      buyers: z.array(
        z.object({ id: z.int(), uuid: z.string().nullable(), name: z.string(), purchases: z.int() }),
      ),
      has_more: z.boolean(),
    }),
  },
  'DELETE /brands/:brandId/buyers/:buyerId': {
    scope: 'co-owner',
    openThrough: 'expired',
    summary: 'Erase a buyer as a customer is erased, also one who is known by name alone',
    response: done,
  },
} satisfies Contracts;
