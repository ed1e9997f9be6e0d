import { z } from 'zod';
import { done, file, flag, integer, timestamp, unlessBlank } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { twinOf } from '#contracts/platform/twins.ts';
import { AUTHOR_KINDS } from '../tickets/authors.ts';
import {
  attachments,
  editPermission,
  messageOrBody,
  savedText,
  settleMessage,
  status,
  tags,
} from '../tickets/fields.ts';

/** What staff and customers both see of a reply.  */
export const publicReply = z.object({
  id: z.int(),
  author_kind: z.enum(AUTHOR_KINDS),
  /** A rule wrote it, and no person. */
  is_automatic: z.boolean(),
  /** The member, if one wrote it. */
  user_id: z.int().nullable(),
  /** The author's avatar. */
  uuid: z.string(),
  display_name: z.string().nullable(),
  customer_avatar_name: z.string().nullable(),
  message: twinOf('body', z.string()),
  body: z.string(),
  files: z.array(file),
  created_at: timestamp,
  edited_at: timestamp.nullable(),
  edited_by_avatar_name: z.string().nullable(),
  edit: editPermission,
});

export const reply = publicReply.extend({
  is_internal: z.boolean(),
  rule_name: z.string().nullable(),
  /** Where the IM to the customer stands. Null for a reply that sends none, and once the outbox has forgotten it. */
  im_state: z.enum(['queued', 'sent', 'not_sent']).nullable(),
  can_resend: z.boolean(),
});
export type Reply = z.input<typeof reply>;

/** For a page that shows a long thread from its end. */
export const threadPart = z.object({
  latest: unlessBlank(integer(1)).meta({
    description: 'Only so many of the latest replies. Without it, all',
  }),
});

const replyEdit = z.object({
  id: z.int(),
  editor_name: twinOf('edited_by_avatar_name', z.string()),
  edited_by_avatar_name: z.string(),
  edited_at: timestamp,
  original_body: z.string(),
  edited_body: z.string(),
});

export const replyContracts = {
  'GET /brands/:brandId/tickets/:ticketId/replies': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['ticket', 'brand'],
    summary: "A ticket's replies, oldest first",
    response: z.object({ replies: z.array(reply) }),
  },
  'POST /brands/:brandId/tickets/:ticketId/replies': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    summary: 'Reply, in public or for the team only, and optionally set the status with it',
    body: z
      .object({
        ...messageOrBody,
        is_internal: flag.default(false),
        status: unlessBlank(status),
        add_tags: tags.optional(),
        redeliver: flag.optional().meta({
          description: "Also redeliver the ticket's purchase. If that is refused, so is the reply",
        }),
        last_reply_id: unlessBlank(integer(0)).meta({
          description:
            'The highest reply id that the sender has seen, or 0. 409 if someone else has replied since',
        }),
        last_edit_at: unlessBlank(timestamp).meta({
          description: 'The latest edit that the sender has seen. 409 if someone else has edited since',
        }),
      })
      .transform(settleMessage),
    uploads: attachments,
    status: 201,
    idempotent: true,
    response: savedText.extend({ reply }),
  },
  'GET /brands/:brandId/tickets/:ticketId/replies/:replyId/can-edit': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['ticket', 'brand'],
    summary: 'Whether the caller may edit a reply, and if not, why',
    response: editPermission,
  },
  'PATCH /brands/:brandId/tickets/:ticketId/replies/:replyId': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    summary: "Edit the caller's own reply",
    body: z.object(messageOrBody).transform(settleMessage),
    response: savedText.extend({ reply }),
  },
  'GET /brands/:brandId/tickets/:ticketId/replies/:replyId/history': {
    scope: 'manager',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['ticket'],
    summary: "A reply's edits, newest first",
    response: z.object({ history: z.array(replyEdit) }),
  },
  'POST /brands/:brandId/tickets/:ticketId/replies/:replyId/resend': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    summary: "Send a reply's IM again, with a fresh link",
    response: done.extend({ reply }),
  },
} satisfies Contracts;
