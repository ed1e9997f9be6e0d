import { z } from 'zod';
import { line } from '../fields.ts';
import type { Contracts } from '../route.ts';
import { LEGAL_PAGES } from './legal-pages.ts';

/** What the operator says on the public pages. A section with nothing in it is hidden. */
export const siteContent = z.object({
  name: line('Site name', 30),
  contact: line('Contact', 200, { required: false }),
  /** Shown where a plan is bought, which the landing page's claims are not. */
  guarantee: line('Guarantee', 200, { required: false }),
  claims: z.array(line('Claim', 50)).max(4, 'Give at most 4 claims'),
  trusted_by: z.array(line('Brand', 60)).max(12, 'Give at most 12 brands'),
  testimonials: z
    .array(
      z.object({
        quote: line('Quote', 300),
        person: line('Person', 63),
        role: line('Role', 80, { required: false }),
      }),
    )
    .max(6, 'Give at most 6 testimonials'),
});
export type SiteContent = z.infer<typeof siteContent>;

const site = siteContent.extend({
  mode: z.enum(['demo', 'live']),
  billing: z.boolean(),
  logo_url: z.string().nullable(),
  /** Whom its IMs come from. */
  relay_name: z.string(),
  /** Those of its legal pages that are published. */
  pages: z.array(z.enum(LEGAL_PAGES)),
});
export type Site = z.infer<typeof site>;

export const siteContracts = {
  'GET /site': {
    scope: 'public',
    outdatedBy: ['operator'],
    summary: 'How this desk is set up, and what its operator says of it',
    response: site,
  },
  'GET /site/logo': { scope: 'public', outdatedBy: [], summary: "The site's own logo, as a PNG" },
} satisfies Contracts;
