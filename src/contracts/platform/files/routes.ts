import { z } from 'zod';
import { flag, id, integer } from '../fields.ts';
import type { Contracts } from '../route.ts';

export const fileContracts = {
  'GET /files/:key': {
    scope: 'public',
    translated: true,
    outdatedBy: [],
    summary: 'An image. A private one needs the signature that came with its address',
    query: z.object({
      expires: integer(0, Number.MAX_SAFE_INTEGER).optional(),
      signature: z.string().optional(),
      article: id.optional().meta({ description: 'In place of a signature: a public article that shows it' }),
      preview: flag.optional().meta({ description: 'Asks for a copy of at most 400 pixels a side' }),
    }),
  },
} satisfies Contracts;
