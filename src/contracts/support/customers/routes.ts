import { z } from 'zod';
import { done, unlessBlank } from '#contracts/platform/fields.ts';
import { LANGUAGES, LOCALES } from '#contracts/platform/languages.ts';
import type { Contracts } from '#contracts/platform/route.ts';

export const customerLanguages = z.object({
  /** The customer's own choice. */
  language: z.enum(LANGUAGES).nullable(),
  viewer_language: z.enum(LOCALES).nullable(),
});

export const redeemedLink = customerLanguages.extend({
  token: z.string(),
  brandId: z.int(),
  ticketId: z.int().nullable(),
});

export const customerContracts = {
  'GET /customer-token-by-code': {
    scope: 'public',
    translated: true,
    outdatedBy: [],
    summary: "Exchange a link's code for a customer session",
    query: z.object({
      code: z.string('Missing code in URL.').min(1, 'Missing code in URL.'),
      /** The language of the viewer in which a HUD asked for the link. */
      viewer: z.string().optional(),
    }),
    response: redeemedLink,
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
