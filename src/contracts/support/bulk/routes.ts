import { z } from 'zod';
import { done, id, unlessBlank } from '#contracts/platform/fields.ts';
import { LANGUAGES } from '#contracts/platform/languages.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { MAX_TICKETS_PER_PAGE } from '../queues/list.ts';
import { textWithPlaceholders } from '../replies/fields.ts';
import { status, tags } from '../tickets/fields.ts';
import { ticketChanges } from '../tickets/routes.ts';

const ids = z.array(id).min(1).max(MAX_TICKETS_PER_PAGE);

const bulkRequest = z.discriminatedUnion('action', [
  z.object({ ids, action: z.literal('update'), changes: ticketChanges }),
  /**  `delete` is for good, and only from the trash. */
  z.object({ ids, action: z.enum(['mark_read', 'mark_unread', 'archive', 'unarchive', 'trash', 'delete']) }),
]);

export type BulkRequest = z.output<typeof bulkRequest>;

const bulkReply = z.object({
  ids,
  message: textWithPlaceholders,
  /** As a saved reply has them. A ticket in one of these languages gets that text in place of `message`. */
  versions: z.partialRecord(z.enum(LANGUAGES), z.object({ body: textWithPlaceholders })).optional(),
  status: unlessBlank(status),
  add_tags: tags.optional(),
});

export type BulkReply = z.output<typeof bulkReply>;

const bulkResult = z.object({ id: z.int(), success: z.boolean(), error: z.string().optional() });

export type BulkResult = z.infer<typeof bulkResult>;

export const bulkContracts = {
  'POST /brands/:brandId/tickets/bulk': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    summary: 'Act on several tickets, with a result for each',
    body: bulkRequest,
    response: done.extend({ results: z.array(bulkResult) }),
  },
  'POST /brands/:brandId/tickets/bulk-reply': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    summary: 'Send one reply to several tickets, with its placeholders filled for each',
    body: bulkReply,
    idempotent: true,
    response: done.extend({ results: z.array(bulkResult) }),
  },
} satisfies Contracts;
