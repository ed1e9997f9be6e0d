import { z } from 'zod';
import { done, id, line, previous, unlessBlank } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { versionContract, versions } from '#contracts/platform/version-fields.ts';
import { textWithPlaceholders } from '../replies/fields.ts';
import { tags } from '../tickets/fields.ts';
import { QUEUE_LIMITS, REPLY_STATUSES } from '../tickets/rules.ts';

const status = z.enum(REPLY_STATUSES).nullable();

const savedReply = z.object({
  id: z.int(),
  name: z.string(),
  body: z.string(),
  versions,
  /** What sending it sets the ticket to. */
  status,
  /** What sending it adds to the ticket. */
  tags: z.array(z.string()),
  /** Whether sending it redelivers the ticket's purchase. */
  redelivers: z.boolean(),
  /** The caller's own, which nobody else is shown. */
  personal: z.boolean(),
});
export type SavedReply = z.infer<typeof savedReply>;

const body = z.object({
  name: line('Name', QUEUE_LIMITS.savedReplyName),
  body: textWithPlaceholders,
  status: status.default(null),
  tags: tags.default([]),
  redelivers: z.boolean().optional(),
});
export type SavedReplyFields = z.output<typeof body>;

const saved = done.extend({ saved_reply: savedReply });

const version = versionContract(
  'a saved reply',
  { savedReplyId: id },
  { body: unlessBlank(textWithPlaceholders) },
);

export const savedReplyContracts = {
  'GET /brands/:brandId/saved-replies': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['saved-replies'],
    summary: "The team's saved replies and the caller's own, by name",
    response: z.object({ saved_replies: z.array(savedReply) }),
  },
  'POST /brands/:brandId/saved-replies': {
    scope: 'manager',
    apiKey: true,
    summary: 'Add a saved reply',
    body,
    status: 201,
    response: saved,
  },
  'PUT /brands/:brandId/saved-replies/:savedReplyId': {
    scope: 'manager',
    apiKey: true,
    summary: 'Replace a saved reply',
    body: body.extend({ previous }),
    response: saved,
  },
  'PUT /brands/:brandId/saved-replies/:savedReplyId/versions/:language': {
    scope: 'manager',
    apiKey: true,
    ...version,
  },
  'DELETE /brands/:brandId/saved-replies/:savedReplyId': {
    scope: 'manager',
    apiKey: true,
    summary: 'Delete a saved reply',
    response: done,
  },
  'POST /brands/:brandId/my-saved-replies': {
    scope: 'representative',
    summary: 'Add a personal saved reply',
    body,
    status: 201,
    response: saved,
  },
  'PUT /brands/:brandId/my-saved-replies/:savedReplyId': {
    scope: 'representative',
    summary: 'Replace a personal saved reply',
    body: body.extend({ previous }),
    response: saved,
  },
  'PUT /brands/:brandId/my-saved-replies/:savedReplyId/versions/:language': {
    scope: 'representative',
    ...version,
  },
  'DELETE /brands/:brandId/my-saved-replies/:savedReplyId': {
    scope: 'representative',
    summary: 'Delete a personal saved reply',
    response: done,
  },
} satisfies Contracts;
