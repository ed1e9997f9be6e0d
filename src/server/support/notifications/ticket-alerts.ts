import { eq, sql } from 'drizzle-orm';
import { findMembership } from '#server/brands/brand/queries.ts';
import { deleteNotifications, notify } from '#server/identity/notifications/notify.ts';
import { notifications } from '#server/identity/notifications/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { CustomerRow } from '../customers/schema.ts';
import type { TicketEvent } from '../tickets/events.ts';
import { isActive, sharesQueue } from '../tickets/policy.ts';
import { tellMentioned } from './mentions.ts';
import { tellStaff } from './tell-staff.ts';

/** How the notification of a rating begins. */
const ratedBy = (customer: CustomerRow): string => `${customer.avatar_name} rated your help`;

async function tellOfChange(
  tx: Tx,
  { actor, before, after, cause }: TicketEvent & { type: 'changed' },
): Promise<void> {
  const { ticket } = after;
  const tell = (news: string): Promise<void> => tellStaff(tx, actor, ticket, { news, byIm: false });
  if (cause === 'snooze-ended') return tell(`Ticket #${ticket.id} is back from its snooze`);
  // Whoever takes over from a member gets one notification for all their tickets.
  if (!actor.user || cause === 'member-left') return;
  if (ticket.assigned_to !== null && ticket.assigned_to !== before.assigned_to)
    return tell(`${actor.user.avatar_name} assigned ticket #${ticket.id} to you`);
  if (cause === 'unassigned' && sharesQueue(actor.brand) && isActive(ticket.status))
    return tell(`${actor.user.avatar_name} returned ticket #${ticket.id} to the queue`);
}

async function tellOfRating(
  tx: Tx,
  { actor: { brand }, after, rating }: TicketEvent & { type: 'rated' },
): Promise<void> {
  if (!(await findMembership(tx, brand.id, rating.agent_id))) return;
  await notify(tx, [rating.agent_id], {
    message: `${ratedBy(after.customer)} ${rating.rating} out of 5`,
    link: `/dashboard/brands/${brand.id}/team?agent=${rating.agent_id}`,
    brand_id: brand.id,
  });
}

/** Tells the members whom an event concerns, on the web and for a customer's message by IM too. */
export async function alertStaff(tx: Tx, event: TicketEvent): Promise<void> {
  const {
    actor,
    after: { ticket, customer },
  } = event;
  const tellMentionedIn = async (text: string, previous?: string): Promise<void> => {
    if (actor.user) await tellMentioned(tx, actor, ticket, text, previous);
  };
  switch (event.type) {
    case 'created':
      return tellStaff(tx, actor, ticket, {
        news: `New ticket #${ticket.id} from ${customer.avatar_name}`,
        byIm: true,
      });
    case 'changed':
      return tellOfChange(tx, event);
    case 'replied':
      if (event.reply.is_internal) return tellMentionedIn(event.reply.body);
      if (!actor.customer) return;
      return tellStaff(tx, actor, ticket, {
        news: `${customer.avatar_name} replied to ticket #${ticket.id}`,
        byIm: true,
      });
    case 'edited':
      return event.message.is_internal ? tellMentionedIn(event.message.body, event.previousBody) : undefined;
    case 'noted':
      return tellMentionedIn(event.text, event.previousText);
    case 'rated':
      return tellOfRating(tx, event);
  }
}

/** For an erasure. The other notifications about a customer go with their tickets. */
export function deleteRatingAlerts(tx: Tx, customer: CustomerRow): Promise<void> {
  return deleteNotifications(
    tx,
    sql`${eq(notifications.brand_id, customer.brand_id)} and starts_with(${notifications.message}, ${ratedBy(customer)})`,
  );
}
