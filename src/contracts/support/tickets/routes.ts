import { z } from 'zod';
import { done, id, line, timestamp, unlessBlank } from '#contracts/platform/fields.ts';
import { LANGUAGES } from '#contracts/platform/languages.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { attachments, priority, settleDescription, signedDescriptionOrBody, status, tags } from './fields.ts';
import { ticket } from './records.ts';

const avatar = line('Customer UUID', LIMITS.avatarName);

export const ticketChanges = z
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
    language: z.enum(LANGUAGES).nullish(),
    topic_id: id.nullish(),
  })
  .refine(
    (fields) => Object.keys(fields).length > 0,
    'Send a status, a priority, assigned_to, tags, snoozed_until, language or topic_id.',
  );
export type TicketChanges = z.output<typeof ticketChanges>;

export const changedTicket = done.extend({ ticket });

export const ticketContracts = {
  'POST /brands/:brandId/tickets': {
    scope: 'representative',
    apiKey: true,
    summary: 'Create a ticket on behalf of a customer, named by UUID or by name',
    body: z
      .object({
        customer_uuid: avatar,
        subject: line('Subject', LIMITS.subject),
        ...signedDescriptionOrBody,
        priority: unlessBlank(priority),
        assigned_to: unlessBlank(id.nullable()),
      })
      .transform(settleDescription),
    uploads: attachments,
    status: 201,
    idempotent: true,
    response: changedTicket,
  },
  'POST /brands/:brandId/validate-uuid': {
    scope: 'representative',
    apiKey: true,
    summary: 'Look up an avatar by UUID or by name',
    body: z.object({ uuid: avatar }),
    response: z.object({ success: z.boolean(), avatarName: z.string(), uuid: z.string() }),
  },
  'PATCH /brands/:brandId/tickets/:ticketId/quick-update': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    summary: 'Set the status, the priority, the assignee, the tags, a snooze, the language or the topic',
    body: ticketChanges,
    response: changedTicket,
  },
  'POST /brands/:brandId/tickets/:ticketId/claim': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    summary: 'Take an unassigned ticket. 409 if someone else was first',
    response: changedTicket,
  },
  'GET /brands/:brandId/tickets/:ticketId/readers': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['ticket', 'brand', 'team'],
    summary: 'The members who may see a ticket, and so can be mentioned in it',
    response: z.object({ readers: z.array(z.object({ id: z.int(), name: z.string() })) }),
  },
  'DELETE /brands/:brandId/tickets/:ticketId/readers/:userId': {
    scope: 'representative',
    openThrough: 'expired',
    summary: 'End the access that a mention gave to a member',
    response: done,
  },
  'PATCH /brands/:brandId/tickets/:ticketId/mark-read': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    summary: "Mark a ticket read, and the caller's notifications about it",
    response: changedTicket,
  },
  'PATCH /brands/:brandId/tickets/:ticketId/mark-unread': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    summary: 'Mark a ticket unread',
    response: changedTicket,
  },
  'DELETE /brands/:brandId/tickets/:ticketId': {
    scope: 'manager',
    apiKey: true,
    openThrough: 'expired',
    summary: 'Delete a ticket that is in the trash, for good. 409 for any other',
    response: done.extend({ ticket: z.null() }),
  },
  'GET /tickets/:ticketId/brand': {
    scope: 'user',
    outdatedBy: ['ticket', 'access'],
    summary: 'Which brand a ticket belongs to',
    response: z.object({ brand_id: z.int() }),
  },
} satisfies Contracts;
