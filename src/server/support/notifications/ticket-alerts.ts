import { and, eq, isNull, sql } from 'drizzle-orm';
import { findMembership } from '#server/brands/brand/queries.ts';
import { deleteNotifications, notify } from '#server/identity/notifications/notify.ts';
import { notifications } from '#server/identity/notifications/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { CustomerRow } from '../customers/schema.ts';
import { nameOf } from '../tickets/actors.ts';
import type { TicketEvent } from '../tickets/events.ts';
import { isActive, sharesQueue } from '../tickets/policy.ts';
import { tellMentioned } from './mentions.ts';
import { tellStaff, type TicketNews } from './tell-staff.ts';

async function tellOfChange(
  tx: Tx,
  { actor, before, after, cause }: TicketEvent & { type: 'changed' },
): Promise<void> {
  const { ticket } = after;
  const tell = (kind: TicketNews['kind']): Promise<void> =>
    tellStaff(tx, actor, ticket, {
      kind,
      by: actor.rule ? `The rule “${actor.rule.name}”` : (nameOf(actor) ?? actor.brand.name),
      // A member who assigns by hand can say so themselves.
      byIm: actor.rule !== undefined,
    });
  if (cause === 'snooze-ended') return tell('ticket.woke');
  // Whoever takes over from a member gets one notification for all their tickets.
  if (!(actor.user ?? actor.rule) || cause === 'member-left') return;
  if (ticket.assigned_to !== null && ticket.assigned_to !== before.assigned_to)
    return tell('ticket.assigned');
  if (cause === 'unassigned' && sharesQueue(actor.brand) && isActive(ticket.status))
    return tell('ticket.handed_back');
}

async function tellOfRating(
  tx: Tx,
  { actor: { brand }, after, rating }: TicketEvent & { type: 'rated' },
): Promise<void> {
  if (!(await findMembership(tx, brand.id, rating.agent_id))) return;
  await notify(tx, [rating.agent_id], {
    kind: 'rating.given',
    values: { by: after.customer.avatar_name, stars: rating.rating },
    customer_id: after.customer.id,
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
        kind: 'ticket.created',
        by: customer.avatar_name,
        byIm: true,
      });
    case 'changed':
      return tellOfChange(tx, event);
    case 'replied':
      if (event.reply.is_internal) return tellMentionedIn(event.reply.body);
      if (!actor.customer) return;
      return tellStaff(tx, actor, ticket, {
        kind: 'ticket.replied',
        by: customer.avatar_name,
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

/**
 * For an erasure. The other notifications about a customer go with their tickets. A rating's notification from
 * release 0.1.0 that could be traced to no customer may be about this one, so it goes too.
 */
export async function deleteRatingAlerts(tx: Tx, customer: CustomerRow): Promise<void> {
  const { brand_id, kind, customer_id } = notifications;
  const untraced = and(eq(brand_id, customer.brand_id), eq(kind, 'rating.given'), isNull(customer_id));
  await deleteNotifications(tx, sql`${eq(customer_id, customer.id)} or ${untraced}`);
}
