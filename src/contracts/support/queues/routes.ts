import { z } from 'zod';
import { member } from '#contracts/brands/team/routes.ts';
import { flag, id, integer, line, pageNumber, unlessBlank } from '#contracts/platform/fields.ts';
import { LANGUAGES } from '#contracts/platform/languages.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { countedFields } from '../insights/fields.ts';
import { priority, tag } from '../tickets/fields.ts';
import { ticket } from '../tickets/records.ts';
import { STATUSES } from '../tickets/status.ts';
import { MAX_TICKETS_PER_PAGE, SORTS, TICKETS_PER_PAGE } from './list.ts';
import { QUEUES } from './rules.ts';

export const listQuery = z.object({
  page: pageNumber,
  limit: integer(1, MAX_TICKETS_PER_PAGE).default(TICKETS_PER_PAGE),
  search: line('Search', LIMITS.subject, { required: false }).optional(),
  status: unlessBlank(z.enum([...STATUSES, 'active', 'all'])),
  priority: unlessBlank(priority),
  assigned_to: unlessBlank(
    z.union([z.enum(['me', 'unassigned']), id], 'assigned_to must be a user id, "me" or "unassigned"'),
  ),
  unread: unlessBlank(flag),
  urgent: unlessBlank(flag),
  queue: unlessBlank(z.enum(QUEUES)),
  tag: unlessBlank(tag),
  language: unlessBlank(z.enum(LANGUAGES)),
  topic_id: unlessBlank(id),
  sort: unlessBlank(z.enum(SORTS)),
  ...countedFields,
});

export type TicketQuery = z.output<typeof listQuery>;

const preview = z.object({
  ticket_id: z.int(),
  /** The start of the latest public message. */
  text: z.string(),
  /** The member who wrote it. Null for the customer, and the brand's name for an automatic reply. */
  author: z.string().nullable(),
  product: z.string().nullable(),
});
export type Preview = z.infer<typeof preview>;

/** Each figure counts only what the caller may see. */
export const ticketStats = z.object({
  /** All but those in the trash. */
  total: z.int(),
  mine: z.int(),
  /** Pending, open or in progress. */
  open: z.int(),
  unread: z.int(),
  urgent: z.int(),
  in_progress: z.int(),
  archived: z.int(),
  trash: z.int(),
  queues: z.record(z.enum(QUEUES), z.int()),
});

export type TicketStats = z.infer<typeof ticketStats>;

export const queueContracts = {
  'GET /brands/:brandId/tickets': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['ticket', 'brand', 'products'],
    summary: 'A page of tickets. Archived ones and the trash appear only when the status asks for them',
    query: listQuery.extend({
      with: z
        .literal('previews')
        .optional()
        .meta({ description: "Adds `previews`: each ticket's latest public message and its product" }),
    }),
    response: z.object({
      tickets: z.array(ticket),
      previews: z.array(preview).optional(),
      total: z.int(),
      total_capped: z.boolean(),
      page: z.int(),
    }),
  },
  'GET /brands/:brandId/tickets/unread-count': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['ticket', 'brand'],
    summary: 'How many unread tickets the caller can see',
    response: z.object({ count: z.int() }),
  },
  'GET /brands/:brandId/tickets/stats': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['ticket', 'brand'],
    summary: 'The figures of the dashboard and the quick filters',
    response: z.object({ stats: ticketStats }),
  },
  'GET /tickets/unread-counts': {
    scope: 'user',
    outdatedBy: ['ticket', 'brand', 'access'],
    summary: "The unread tickets in each of the caller's brands",
    response: z.object({ brands: z.array(z.object({ brand_id: z.int(), count: z.int() })) }),
  },
  'GET /brands/:brandId/members': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['team', 'brand', 'ticket'],
    summary: "A brand's team, highest role first",
    response: z.object({ members: z.array(member) }),
  },
} satisfies Contracts;
