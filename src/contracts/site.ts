import { z } from 'zod';
import type { Contracts } from './route.ts';

/** What the operator says on the public pages. A section with nothing in it is hidden. */
export const siteContent = z.object({
  claims: z.array(z.string()),
  trusted_by: z.array(z.string()),
  testimonials: z.array(z.object({ quote: z.string(), person: z.string(), role: z.string() })),
});
export type SiteContent = z.infer<typeof siteContent>;

export const site = siteContent.extend({ mode: z.enum(['demo', 'live']), billing: z.boolean() });
export type Site = z.infer<typeof site>;

export const siteContracts = {
  'GET /site': {
    scope: 'public',
    summary: 'How this desk is set up, and what its operator says of it',
    response: site,
  },
} satisfies Contracts;
