import type { z } from 'zod';
import { NULL_KEY } from '#contracts/grid/avatars/names.ts';
import type { publicReply, Reply, reply as replySchema } from '#contracts/support/replies/routes.ts';
import { sendsIms } from '#server/brands/brand/policy.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { fileLinks } from '#server/platform/files/links.ts';
import { takesIms } from '../customers/queries.ts';
import type { ActingCustomer, Staff } from '../tickets/actors.ts';
import { worksOn } from '../tickets/policy.ts';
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
  const author = {
    customer: { name: customer.avatar_name, uuid: customer.avatar_uuid },
    member: reply.member ?? { name: reply.author_name ?? reader.brand.name, uuid: NULL_KEY },
    desk: { name: reader.brand.name, uuid: NULL_KEY },
  }[reply.author_kind];
  const name = author?.name ?? null;
  const isCustomer = reply.author_kind === 'customer';
  return {
    ...reply,
    is_automatic: reply.author_kind === 'desk',
    uuid: author?.uuid ?? NULL_KEY,
    display_name: isCustomer ? null : name,
    customer_avatar_name: isCustomer ? name : null,
    edited_by_avatar_name: reply.edited_at && name,
    files: fileLinks(desk, reply.files),
    edit: mayEditReply(reader, reply, { ticket, thread, now: desk.clock.now() }),
  };
}

function imState(reply: ThreadReply): Reply['im_state'] {
  if (!isAnswer(reply) || reply.author_name !== null) return null;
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
    rule_name: reply.rule_name,
    im_state: imState(reply),
    can_resend:
      isAnswer(reply) &&
      reply.job_state !== 'queued' &&
      sendsIms(staff.brand) &&
      worksOn(staff, loaded.ticket) &&
      takesIms(loaded.customer),
  }));
}
