import type { z } from 'zod';
import type { publicReply, Reply, reply as replySchema } from '#contracts/support/replies/routes.ts';
import { sendsIms } from '#server/brands/templates/send-template.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { fileLinks } from '#server/platform/files/links.ts';
import type { Staff, ActingCustomer } from '../tickets/actors.ts';
import type { LoadedTicket } from '../tickets/queries.ts';
import { isAnswer, mayEditReply } from './policy.ts';
import type { ThreadReply } from './queries.ts';

export type PublicReplyRecord = z.output<typeof publicReply>;
export type ReplyRecord = z.output<typeof replySchema>;

export function replyRecord(
  desk: Desk,
  reader: Staff | ActingCustomer,
  { ticket, customer }: LoadedTicket,
  thread: ThreadReply[],
  reply: ThreadReply,
): PublicReplyRecord {
  return {
    ...reply,
    message: reply.body,
    uuid: reply.author?.uuid ?? customer.avatar_uuid,
    display_name: reply.author?.name ?? null,
    customer_avatar_name: reply.author ? null : customer.avatar_name,
    edited_by_avatar_name: reply.edited_at && (reply.author?.name ?? customer.avatar_name),
    files: fileLinks(desk, reply.files),
    edit: mayEditReply(reader, reply, { ticket, thread, now: desk.clock.now() }),
  };
}

function imState(reply: ThreadReply): Reply['im_state'] {
  if (!isAnswer(reply)) return null;
  return reply.im_job_id === null || reply.job_state === 'expired' ? 'not_sent' : reply.job_state;
}

export function staffReplies(
  desk: Desk,
  staff: Staff,
  loaded: LoadedTicket,
  thread: ThreadReply[],
): ReplyRecord[] {
  return thread.map((reply) => ({
    ...replyRecord(desk, staff, loaded, thread, reply),
    is_internal: reply.is_internal,
    im_state: imState(reply),
    can_resend: isAnswer(reply) && reply.job_state !== 'queued' && sendsIms(staff.brand),
  }));
}
