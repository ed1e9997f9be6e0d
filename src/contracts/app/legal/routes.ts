import { z } from 'zod';
import { done, integer, paging, previous, prose, timestamp } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { LEGAL_PAGES, MAX_LEGAL_TEXT } from '#contracts/platform/site/legal-pages.ts';

const params = z.object({ page: z.enum(LEGAL_PAGES) });
export const legalVersion = params.extend({ version: z.int() });
const published = legalVersion.extend({ text: z.string(), published_at: timestamp });

const editedPage = params.extend({
  text: z.string(),
  /** Newest first. `accepted` is how many people did. */
  versions: z.array(
    z.object({ version: z.int(), published_at: timestamp, is_empty: z.boolean(), accepted: z.int() }),
  ),
});
export type EditedLegalPage = z.input<typeof editedPage>;

export const legalContracts = {
  'GET /legal/:page': {
    scope: 'public',
    outdatedBy: [],
    summary: "The operator's terms, privacy or refund page, as it is now or in an earlier version",
    params,
    query: z.object({ version: integer(1).optional() }),
    response: published.extend({ is_current: z.boolean() }),
  },
  'POST /legal-acceptances': {
    scope: 'user',
    summary: 'Accept these versions, which must be the current ones',
    body: z.object({
      pages: z
        .array(params.extend({ version: integer(1) }))
        .min(1)
        .max(LEGAL_PAGES.length),
    }),
    response: done,
  },
  'GET /operator/legal': {
    scope: 'operator',
    outdatedBy: ['operator'],
    summary: 'The three pages, each with its versions',
    response: z.object({ pages: z.array(editedPage) }),
  },
  'PUT /operator/legal/:page': {
    scope: 'operator',
    summary: 'Publish a new version, which merchants are asked to accept. An empty text takes the page down',
    params,
    body: z.object({ text: prose('Text', MAX_LEGAL_TEXT, { required: false }), previous }),
    response: done,
  },
  'GET /operator/legal-acceptances': {
    scope: 'operator',
    outdatedBy: ['operator'],
    summary: 'A page of who accepted which version and when, newest first',
    query: paging,
    response: z.object({
      acceptances: z.array(
        legalVersion.extend({ avatar_name: z.string(), avatar_uuid: z.string(), accepted_at: timestamp }),
      ),
      pages: z.int(),
    }),
  },
} satisfies Contracts;
