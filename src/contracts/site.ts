import { z } from 'zod';
import type { Contracts } from './route.ts';

export const site = z.object({ mode: z.enum(['demo', 'live']), billing: z.boolean() });
export type Site = z.infer<typeof site>;

export const siteContracts = {
  'GET /site': { scope: 'public', summary: 'How this desk is set up', response: site },
} satisfies Contracts;
