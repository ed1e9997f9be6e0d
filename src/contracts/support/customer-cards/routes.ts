import { z } from 'zod';
import { done, flag, id, integer, line, prose, timestamp } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { BLOCK_REASON_LIMIT, CUSTOMER_NOTE_LIMIT, DETAIL_FIELDS } from '../ticket-form/details.ts';
import { status } from '../tickets/fields.ts';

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

const block = z.object({
  customer_uuid: z.string(),
  customer_avatar_name: z.string(),
  reason: z.string(),
  blocked_by_name: z.string().nullable(),
  blocked_at: timestamp,
});

export const formFields = z.partialRecord(z.enum(DETAIL_FIELDS), z.enum(['optional', 'required']));

const params = z.object({ brandId: id, uuid: z.guid('uuid must be an avatar UUID').toLowerCase() });
const preferences = z.object({ ims_stopped: z.boolean(), is_blocked: z.boolean() });

export const customerCardContracts = {
  'PUT /brands/:brandId/customers/:uuid/note': {
    scope: 'representative',
    summary: 'Set the standing note on a customer, which shows beside each of their tickets',
    params,
    body: z.object({ note: prose('Note', CUSTOMER_NOTE_LIMIT, { required: false }) }),
    response: done,
  },
  'DELETE /brands/:brandId/customers/:uuid': {
    scope: 'co-owner',
    summary: "Erase a customer's tickets, files, note and name for good. A block and nameless stars stay",
    params,
    response: done,
  },
  'GET /brands/:brandId/blocks': {
    scope: 'manager',
    summary: 'A page of the blocked avatars, latest first',
    query: z.object({ page: integer(1, 1_000_000).default(1), limit: integer(1, 100).default(25) }),
    response: z.object({ blocks: z.array(block), total: z.int(), page: z.int() }),
  },
  'POST /brands/:brandId/blocks': {
    scope: 'manager',
    summary: 'Block an avatar, named by UUID or by name, from writing to the brand',
    body: z.object({
      customer_uuid: line('Avatar', LIMITS.avatarName),
      reason: line('Reason', BLOCK_REASON_LIMIT, { required: false }).default(''),
    }),
    status: 201,
    response: done,
  },
  'DELETE /brands/:brandId/blocks/:uuid': {
    scope: 'manager',
    summary: 'Unblock an avatar',
    params,
    response: done,
  },
  'PUT /brands/:brandId/form-fields': {
    scope: 'co-owner',
    summary: 'Choose the extra fields of the ticket form. Those left out are not asked',
    body: z.object({ form_fields: formFields }),
    response: done.extend({ form_fields: formFields }),
  },
  'GET /brands/:brandId/customer-tickets/preferences': {
    scope: 'customer',
    summary: "Whether the customer has stopped the brand's IMs, and whether they are blocked",
    response: preferences,
  },
  'PUT /brands/:brandId/customer-tickets/preferences': {
    scope: 'customer',
    summary: "Stop or resume the brand's IMs about tickets",
    body: z.object({ ims_stopped: flag }),
    response: done.extend(preferences.shape),
  },
} satisfies Contracts;
