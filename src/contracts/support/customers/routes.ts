import { z } from 'zod';
import { done, unlessBlank } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';

export const customerContracts = {
  'GET /customer-token-by-code': {
    scope: 'public',
    outdatedBy: [],
    summary: "Exchange a link's code for a customer session",
    query: z.object({ code: z.string('Missing code in URL.').min(1, 'Missing code in URL.') }),
    response: z.object({ token: z.string(), brandId: z.int(), ticketId: z.int().nullable() }),
  },
  'POST /brands/:brandId/customer-logout': {
    scope: 'customer',
    openThrough: 'expired',
    openToBlocked: true,
    summary: "End the customer's session",
    response: done,
  },
} satisfies Contracts;

/** Identity comes from the token. A caller who also names an avatar must name their own. */
export const claim = z.object({ customer_uuid: unlessBlank(z.string()) });
