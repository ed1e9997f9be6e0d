import { z } from 'zod';
import type { Contracts } from '#contracts/platform/route.ts';

export const customerContracts = {
  'GET /customer-token-by-code': {
    scope: 'public',
    summary: "Exchange a link's code for a customer session",
    query: z.object({ code: z.string('Missing code in URL.').min(1, 'Missing code in URL.') }),
    response: z.object({ token: z.string(), brandId: z.int(), ticketId: z.int().nullable() }),
  },
} satisfies Contracts;
