import { previewOf } from '#contracts/platform/links.ts';
import { sendsIms } from '#server/brands/brand/policy.ts';
import { queueIm } from '#server/grid/outbox/outbox.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { wordNews, type NewsKind } from '#server/identity/notifications/catalogue.ts';
import { notify, type Notice } from '#server/identity/notifications/notify.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { Actor } from '../tickets/actors.ts';
import { worksOn } from '../tickets/policy.ts';
import { readersOf } from '../tickets/readers.ts';
import type { TicketRow } from '../tickets/schema.ts';

const SUBJECT_PREVIEW = 80;

export interface TicketNews {
  kind: Extract<NewsKind, `ticket.${string}`>;
  by: string;
  /** What a rule has to say. */
  message?: string;
}

export function ticketNotice(
  { id, brand_id, subject }: TicketRow,
  { kind, by, message }: TicketNews,
): Notice & { link: string } {
  const values = { ticket: id, subject: previewOf(subject, SUBJECT_PREVIEW), by, message };
  return { kind, values, link: `/dashboard/brands/${brand_id}/tickets/${id}`, brand_id, ticket_id: id };
}

/**
 * Notifies a ticket's assignee, but never the one who acted. Without an assignee it is everyone who may work on
 * the ticket and is not away, unless they all are.
 */
export async function tellStaff(
  tx: Tx,
  actor: Actor,
  ticket: TicketRow,
  news: TicketNews & { byIm: boolean },
): Promise<void> {
  const watchers = (await readersOf(tx, ticket)).filter((reader) => worksOn(reader, ticket));
  const present = watchers.some(({ away }) => !away) ? watchers.filter(({ away }) => !away) : watchers;
  const assignee = watchers.find(({ user }) => user.id === ticket.assigned_to);
  const readers = (assignee ? [assignee] : present)
    .map(({ user }) => user)
    .filter(({ id }) => id !== actor.user?.id);

  await tellMembers(tx, actor, ticket, readers, news);
}

/** On the web, and with `byIm` in-world too, as each of them has chosen. */
export async function tellMembers(
  tx: Tx,
  actor: Actor,
  ticket: TicketRow,
  readers: UserRow[],
  { byIm, ...news }: TicketNews & { byIm: boolean },
): Promise<void> {
  const notice = ticketNotice(ticket, news);
  const byMessage =
    byIm && sendsIms(actor.brand) ? readers.filter((user) => user.im_notifications && !user.banned_at) : [];
  const byDigest = byMessage.filter((user) => user.im_digest_hours !== null);
  const atOnce = (user: UserRow): boolean => !byDigest.includes(user);
  await notify(
    tx,
    readers.filter(atOnce).map(({ id }) => id),
    notice,
  );
  await notify(
    tx,
    byDigest.map(({ id }) => id),
    { ...notice, awaits_digest: true },
  );

  for (const reader of byMessage.filter(atOnce)) {
    await queueIm(tx, {
      brandId: actor.brand.id,
      to: reader.avatar_uuid,
      text: `${actor.brand.name}: ${wordNews(notice)}`,
      link: tx.config.publicUrl + notice.link,
      mergeKey: `staff-ticket:${ticket.id}`,
    });
  }
}
