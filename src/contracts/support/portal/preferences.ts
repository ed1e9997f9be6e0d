import { z } from 'zod';
import { done, flag } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';

const preferences = z.object({ ims_stopped: z.boolean(), is_blocked: z.boolean() });

export const portalPreferenceContracts = {
  'GET /brands/:brandId/customer-tickets/preferences': {
    scope: 'customer',
    openThrough: 'expired',
    openToBlocked: true,
    outdatedBy: ['ticket'],
    summary: "Whether the customer has stopped the brand's IMs, and whether they are blocked",
    response: preferences,
  },
  'PUT /brands/:brandId/customer-tickets/preferences': {
    scope: 'customer',
    openThrough: 'expired',
    openToBlocked: true,
    summary: "Stop or resume the brand's IMs about tickets",
    body: z.object({ ims_stopped: flag }),
    response: done.extend(preferences.shape),
  },
} satisfies Contracts;
