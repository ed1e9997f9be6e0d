import { plural } from '#contracts/platform/text.ts';
import { later, MINUTE } from '#contracts/platform/time.ts';
import type { EditPermission } from '#contracts/support/tickets/fields.ts';
import { ACTIVE_STATUSES } from '#contracts/support/tickets/status.ts';
import { managesTickets } from '#server/brands/brand/policy.ts';
import { phrase, type Phrase } from '#server/platform/languages/say.ts';
import type { ActingCustomer, Staff } from '../tickets/actors.ts';
import { worksOn } from '../tickets/policy.ts';
import type { TicketRow } from '../tickets/schema.ts';
import type { ReplyRow } from './schema.ts';

export type Permission = EditPermission & { refusal?: string | Phrase };

const YES: Permission = { canEdit: true, reason: null };
const no = (refusal: string | Phrase): Permission => ({
  canEdit: false,
  reason: typeof refusal === 'string' ? refusal : refusal('en'),
  refusal,
});

const NOT_OWN = no(phrase('refusal.notYours'));
const SETTLED = no(phrase('refusal.settled'));
const ANSWERED = no(phrase('refusal.answered'));

const byCustomer = (reply: ReplyRow): boolean => reply.author_kind === 'customer';

/** A member's public reply. */
export const isAnswer = (reply: ReplyRow): boolean =>
  reply.author_kind === 'member' && !reply.is_internal && !reply.is_opening;

const isOwn = ({ user }: Staff | ActingCustomer, reply: ReplyRow): boolean =>
  user ? reply.author_kind === 'member' && reply.user_id === user.id : byCustomer(reply);

export function mayEditOriginal(ticket: TicketRow, thread: ReplyRow[]): Permission {
  if (!ACTIVE_STATUSES.includes(ticket.status)) return SETTLED;
  if (thread.some(isAnswer)) return ANSWERED;
  if (thread.some(byCustomer)) {
    return no(phrase('refusal.hasReplies'));
  }
  return ticket.author_kind === 'customer' ? YES : NOT_OWN;
}

/** Ids of the replies that the team, and the customer, have written after. */
interface Followed {
  byAnswer: Set<number>;
  byCustomer: Set<number>;
}

/** Worked out once for each thread, as it is asked for each of its replies. */
const followedByThread = new WeakMap<ReplyRow[], Followed>();

function followedIn(thread: ReplyRow[]): Followed {
  const before = (is: (reply: ReplyRow) => boolean): Set<number> =>
    new Set(thread.slice(0, Math.max(0, thread.findLastIndex(is))).map(({ id }) => id));
  const followed = followedByThread.get(thread) ?? {
    byAnswer: before(isAnswer),
    byCustomer: before(byCustomer),
  };
  followedByThread.set(thread, followed);
  return followed;
}

export function mayEditReply(
  editor: Staff | ActingCustomer,
  reply: ReplyRow,
  { ticket, thread, now }: { ticket: TicketRow; thread: ReplyRow[]; now: Date },
): Permission {
  if (!isOwn(editor, reply)) return NOT_OWN;
  const followed = followedIn(thread);

  if (!editor.user) {
    if (!ACTIVE_STATUSES.includes(ticket.status)) return SETTLED;
    if (followed.byAnswer.has(reply.id)) return ANSWERED;
    return followed.byCustomer.has(reply.id) ? no(phrase('refusal.notLatest')) : YES;
  }

  if (managesTickets(editor.role)) return YES;
  if (!worksOn(editor, ticket)) return no('This ticket is no longer assigned to you');
  if (followed.byCustomer.has(reply.id)) return no('The customer has already replied');
  const minutes = editor.brand.reply_edit_window_minutes;
  const inTime = now < later(reply.created_at, minutes * MINUTE);
  return inTime ? YES : no(`Replies can only be edited for ${plural(minutes, 'minute')} after sending`);
}
