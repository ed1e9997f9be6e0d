import { z } from 'zod';
import { done, flag } from '#contracts/platform/fields.ts';
import { LANGUAGES } from '#contracts/platform/languages.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { customerLanguages } from '../customers/routes.ts';

const preferences = customerLanguages.extend({ ims_stopped: z.boolean(), is_blocked: z.boolean() });

export const portalPreferenceContracts = {
  'GET /brands/:brandId/customer-tickets/preferences': {
    scope: 'customer',
    openThrough: 'expired',
    openToBlocked: true,
    outdatedBy: ['ticket'],
    summary:
      "The customer's language, whether they have stopped the brand's IMs, and whether they are blocked",
    response: preferences,
  },
  'PUT /brands/:brandId/customer-tickets/preferences': {
    scope: 'customer',
    openThrough: 'expired',
    openToBlocked: true,
    summary:
      "Stop or resume the brand's IMs about tickets, or choose a language. Null leaves that to the browser",
    body: z
      .object({ ims_stopped: flag.optional(), language: z.enum(LANGUAGES).nullish() })
      .refine(({ ims_stopped, language }) => ims_stopped !== undefined || language !== undefined, {
        error: 'ims_stopped or language is required',
        path: ['ims_stopped'],
      }),
    response: done.extend(preferences.shape),
  },
} satisfies Contracts;
