import { z } from 'zod';
import { done, line } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';

const operator = { scope: 'operator' } as const;
const kind = z.enum(['discord', 'signed']);

export const alertContracts = {
  'GET /operator/alerts': {
    ...operator,
    outdatedBy: ['operator'],
    summary: 'Where alerts about the relay, the terminal, backups and the disk are sent',
    response: z.object({
      /** The address holds a secret, so only its host is shown. */
      channel: z.object({ kind, host: z.string() }).nullable(),
      /** Why the last alert did not arrive. */
      problem: z.string().nullable(),
    }),
  },
  'PUT /operator/alerts': {
    ...operator,
    summary: 'Send alerts to a Discord webhook, or to a signed one, whose secret is returned this once',
    body: z.object({ kind, url: line('Address', 2000) }),
    response: done.extend({ secret: z.string().nullable() }),
  },
  'DELETE /operator/alerts': { ...operator, summary: 'Stop sending alerts outside the desk', response: done },
  'POST /operator/alerts/test': {
    ...operator,
    summary: 'Send a test alert, and wait for it to arrive',
    response: done,
  },
} satisfies Contracts;
