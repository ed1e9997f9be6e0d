import { z } from 'zod';
import { done, id } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';

const params = z.object({
  brandId: id,
  bannerKey: z
    .string()
    .regex(/^[\w-]{1,64}$/, 'A banner key has 1 to 64 letters, digits, hyphens or underscores'),
});
const state = z.object({ isDismissed: z.boolean() });

export const bannerContracts = {
  'GET /brands/:brandId/banners/:bannerKey/dismissed': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['banners'],
    summary: 'Whether the caller has dismissed a banner in this brand',
    params,
    response: state,
  },
  'POST /brands/:brandId/banners/:bannerKey/dismiss': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    summary: 'Dismiss a banner in this brand, for the caller alone',
    params,
    response: done.extend(state.shape),
  },
} satisfies Contracts;
