import { shorten } from '#contracts/text.ts';
import type { Tx } from '#server/platform/desk.ts';
import { teamOf } from '../brands/queries.ts';
import { queueIm } from '../inworld/outbox.ts';
import { notify } from '../notifications/notify.ts';
import { sendsIms } from '../templates/send-template.ts';
import type { Actor } from './actors.ts';
import { canSee } from './policy.ts';
import type { TicketRow } from './schema.ts';

const SUBJECT_PREVIEW = 80;

/** Notifies a ticket's assignee, or without one everyone who can see it, but never the one who acted. */
export async function tellStaff(
  tx: Tx,
  actor: Actor,
  ticket: TicketRow,
  { news, byIm }: { news: string; byIm: boolean },
): Promise<void> {
  const watchers = (await teamOf(tx, ticket.brand_id)).filter((member) => canSee(member, ticket));
  const assignee = watchers.find(({ user }) => user.id === ticket.assigned_to);
  const readers = (assignee ? [assignee] : watchers)
    .map(({ user }) => user)
    .filter(({ id }) => id !== actor.user?.id);

  const message = `${news}: ${shorten(ticket.subject, SUBJECT_PREVIEW)}`;
  const link = `/dashboard/brands/${ticket.brand_id}/tickets/${ticket.id}`;
  const userIds = readers.map(({ id }) => id);
  await notify(tx, userIds, { message, link, brand_id: ticket.brand_id, ticket_id: ticket.id });

  if (!byIm || !sendsIms(actor.brand)) return;
  for (const reader of readers.filter((user) => user.im_notifications)) {
    await queueIm(tx, {
      to: reader.avatar_uuid,
      text: `${actor.brand.name}: ${message}`,
      link: tx.config.publicUrl + link,
      mergeKey: `staff-ticket:${ticket.id}`,
    });
  }
}
