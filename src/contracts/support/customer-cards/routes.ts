import { z } from 'zod';
import { done, id, prose, timestamp, previous } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { status } from '../tickets/fields.ts';
import { CUSTOMER_NOTE_LIMIT } from './rules.ts';

/** What the team knows of a ticket's customer. Tickets and ratings are those that the caller may see. */
export const customerCard = z.object({
  note: z.string(),
  is_blocked: z.boolean(),
  ims_stopped: z.boolean(),
  first_seen_at: timestamp,
  /** The latest of their other tickets. */
  tickets: z.array(
    z.object({ id: z.int(), subject: z.string(), status, created_at: timestamp, rating: z.int().nullable() }),
  ),
  /** How many other tickets there are. */
  total: z.int(),
  can: z.object({ block: z.boolean(), erase: z.boolean() }),
});
export type CustomerCard = z.input<typeof customerCard>;

export const customerParams = z.object({
  brandId: id,
  uuid: z.guid('uuid must be an avatar UUID').toLowerCase(),
});
export const customerCardContracts = {
  'PUT /brands/:brandId/customers/:uuid/note': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    summary: 'Set the standing note on a customer, which shows beside each of their tickets',
    params: customerParams,
    body: z.object({ note: prose('Note', CUSTOMER_NOTE_LIMIT, { required: false }), previous }),
    response: done,
  },
} satisfies Contracts;
