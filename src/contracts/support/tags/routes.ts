import { z } from 'zod';
import type { Contracts } from '#contracts/platform/route.ts';

export const tagContracts = {
  'GET /brands/:brandId/tags': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['ticket'],
    summary: "The brand's most recently used ticket tags",
    response: z.object({ tags: z.array(z.string()) }),
  },
} satisfies Contracts;
