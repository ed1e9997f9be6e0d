import { z } from 'zod';
import { done, flag, id, integer, line, timestamp } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { MAX_TICKETS_PER_PAGE, SORTS, TICKETS_PER_PAGE } from '../queues/list.ts';
import { QUEUES } from '../queues/rules.ts';
import {
  attachments,
  priority,
  settleText,
  signedDescriptionOrBody,
  status,
  tag,
  tags,
  textWithPlaceholders,
  unlessBlank,
} from './fields.ts';
import { ticket, ticketDetail, ticketStats } from './records.ts';
import { STATUSES } from './status.ts';

const avatar = line('Customer UUID', LIMITS.avatarName);

export const listQuery = z.object({
  page: integer(1, 1_000_000).default(1),
  limit: integer(1, MAX_TICKETS_PER_PAGE).default(TICKETS_PER_PAGE),
  search: line('Search', LIMITS.subject, { required: false }).optional(),
  status: unlessBlank(z.enum([...STATUSES, 'active'])),
  priority: unlessBlank(priority),
  assigned_to: unlessBlank(
    z.union([z.enum(['me', 'unassigned']), id], 'assigned_to must be a user id, "me" or "unassigned"'),
  ),
  unread: unlessBlank(flag),
  urgent: unlessBlank(flag),
  queue: unlessBlank(z.enum(QUEUES)),
  tag: unlessBlank(tag),
  sort: unlessBlank(z.enum(SORTS)),
});
export type TicketQuery = z.output<typeof listQuery>;

const changes = z
  .object({
    status: status.optional(),
    priority: priority.optional(),
    assigned_to: id.nullable().optional(),
    /** Replaces them all. `add_tags` and `remove_tags` leave alone what someone else has just added. */
    tags: tags.optional(),
    add_tags: tags.optional(),
    remove_tags: tags.optional(),
    /** Null wakes the ticket. */
    snoozed_until: timestamp.nullable().optional(),
  })
  .refine(
    (fields) => Object.keys(fields).length > 0,
    'Send a status, a priority, assigned_to, tags or snoozed_until.',
  );
export type TicketChanges = z.output<typeof changes>;

const ids = z.array(id).min(1).max(MAX_TICKETS_PER_PAGE);

const bulkRequest = z.discriminatedUnion('action', [
  z.object({ ids, action: z.literal('update'), changes }),
  /** `archive` also unarchives. `delete` is for good, and only from the trash. */
  z.object({ ids, action: z.enum(['mark_read', 'mark_unread', 'archive', 'trash', 'delete']) }),
]);
export type BulkRequest = z.output<typeof bulkRequest>;

const bulkReply = z.object({
  ids,
  message: textWithPlaceholders,
  status: unlessBlank(status),
  add_tags: tags.optional(),
});
export type BulkReply = z.output<typeof bulkReply>;

const bulkResult = z.object({ id: z.int(), success: z.boolean(), error: z.string().optional() });
export type BulkResult = z.infer<typeof bulkResult>;

const changed = done.extend({ ticket });

export const ticketContracts = {
  'GET /brands/:brandId/tickets': {
    scope: 'representative',
    summary: 'A page of tickets. Archived ones and the trash appear only when the status asks for them',
    query: listQuery,
    response: z.object({
      tickets: z.array(ticket),
      total: z.int(),
      total_capped: z.boolean(),
      page: z.int(),
    }),
  },
  'POST /brands/:brandId/tickets': {
    scope: 'representative',
    summary: 'Create a ticket on behalf of a customer, named by UUID or by name',
    body: z
      .object({
        customer_uuid: avatar,
        subject: line('Subject', LIMITS.subject),
        ...signedDescriptionOrBody,
        priority: unlessBlank(priority),
        assigned_to: unlessBlank(id.nullable()),
      })
      .transform(settleText('description')),
    uploads: attachments,
    status: 201,
    idempotent: true,
    response: changed,
  },
  'POST /brands/:brandId/validate-uuid': {
    scope: 'representative',
    summary: 'Look up an avatar by UUID or by name',
    body: z.object({ uuid: avatar }),
    response: z.object({ success: z.boolean(), avatarName: z.string(), uuid: z.string() }),
  },
  'GET /brands/:brandId/tickets/unread-count': {
    scope: 'representative',
    summary: 'How many unread tickets the caller can see',
    response: z.object({ count: z.int() }),
  },
  'GET /brands/:brandId/tickets/stats': {
    scope: 'representative',
    summary: 'The figures of the dashboard and the quick filters',
    response: z.object({ stats: ticketStats }),
  },
  'POST /brands/:brandId/tickets/bulk': {
    scope: 'representative',
    summary: 'Act on several tickets, with a result for each',
    body: bulkRequest,
    response: done.extend({ results: z.array(bulkResult) }),
  },
  'POST /brands/:brandId/tickets/bulk-reply': {
    scope: 'representative',
    summary: 'Send one reply to several tickets, with its placeholders filled for each',
    body: bulkReply,
    idempotent: true,
    response: done.extend({ results: z.array(bulkResult) }),
  },
  'GET /brands/:brandId/tickets/:ticketId': {
    scope: 'representative',
    summary: 'A ticket with its replies, notes, activity and rating. It stays unread',
    response: ticketDetail,
  },
  'PATCH /brands/:brandId/tickets/:ticketId/quick-update': {
    scope: 'representative',
    summary: 'Set the status, the priority, the assignee, the tags or a snooze',
    body: changes,
    response: changed,
  },
  'POST /brands/:brandId/tickets/:ticketId/claim': {
    scope: 'representative',
    summary: 'Take an unassigned ticket. 409 if someone else was first',
    response: changed,
  },
  'GET /brands/:brandId/tickets/:ticketId/merge': {
    scope: 'manager',
    summary: "The customer's other tickets that this one can be merged into",
    response: z.object({ tickets: z.array(ticket) }),
  },
  'POST /brands/:brandId/tickets/:ticketId/merge': {
    scope: 'manager',
    summary: "Move this ticket's thread into another of the same customer, and close it. Returns the other",
    body: z.object({ into: id }),
    response: changed,
  },
  'GET /brands/:brandId/tickets/:ticketId/readers': {
    scope: 'representative',
    summary: 'The members who may see a ticket, and so can be mentioned in it',
    response: z.object({ readers: z.array(z.object({ id: z.int(), name: z.string() })) }),
  },
  'PATCH /brands/:brandId/tickets/:ticketId/mark-read': {
    scope: 'representative',
    summary: "Mark a ticket read, and the caller's notifications about it",
    response: changed,
  },
  'PATCH /brands/:brandId/tickets/:ticketId/mark-unread': {
    scope: 'representative',
    summary: 'Mark a ticket unread',
    response: changed,
  },
  'DELETE /brands/:brandId/tickets/:ticketId': {
    scope: 'manager',
    summary: 'Move a ticket to the trash, or delete it for good if it is there already',
    response: done.extend({ ticket: ticket.nullable() }),
  },
  'GET /tickets/unread-counts': {
    scope: 'user',
    summary: "The unread tickets in each of the caller's brands",
    response: z.object({ brands: z.array(z.object({ brand_id: z.int(), count: z.int() })) }),
  },
  'GET /tickets/:ticketId/brand': {
    scope: 'user',
    summary: 'Which brand a ticket belongs to',
    response: z.object({ brand_id: z.int() }),
  },
} satisfies Contracts;
