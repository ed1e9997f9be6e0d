import { isDeepStrictEqual } from 'node:util';
import { and, eq, sql } from 'drizzle-orm';
import type { DeliveredEvent } from '#contracts/integrations/webhooks/events.ts';
import { prepared, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { nameOf, type Actor } from '#server/support/tickets/actors.ts';
import type { TicketEvent } from '#server/support/tickets/events.ts';
import type { LoadedTicket } from '#server/support/tickets/queries.ts';
import { wakeCourier } from './courier.ts';
import { WATCHED_FIELDS, type Payload, type SentTicket } from './payload.ts';
import { webhooks } from './schema.ts';

type News = { type: DeliveredEvent } & Omit<Payload['data'], 'brand' | 'actor'>;

function changedFields({ before, after }: TicketEvent): News | undefined {
  const changed = WATCHED_FIELDS.filter((field) => !isDeepStrictEqual(before[field], after.ticket[field]));
  const previous = Object.fromEntries(changed.map((field) => [field, before[field]]));
  return changed.length > 0 ? { type: 'ticket.updated', previous } : undefined;
}

/** Notes and internal replies never leave the desk, and a rule's reply is no answer by the staff. */
function whatWasSaid(event: TicketEvent): News | undefined {
  if (event.type === 'created') return { type: 'ticket.created', message: event.after.ticket.body };
  if (event.type === 'rated')
    return { type: 'rating.created', rating: { stars: event.rating.rating, comment: event.rating.comment } };
  if (event.type !== 'replied' || event.reply.is_internal || event.actor.rule) return undefined;
  return { type: event.actor.customer ? 'customer.replied' : 'staff.replied', message: event.reply.body };
}

export function sentTicket({ config }: Desk, { ticket, customer, assigneeName }: LoadedTicket): SentTicket {
  return {
    id: ticket.id,
    url: `${config.publicUrl}/dashboard/brands/${ticket.brand_id}/tickets/${ticket.id}`,
    subject: ticket.subject,
    status: ticket.status,
    priority: ticket.priority,
    tags: ticket.tags,
    assigned_to: ticket.assigned_to,
    assigned_to_name: assigneeName,
    customer_uuid: customer.avatar_uuid,
    customer_avatar_name: customer.avatar_name,
    created_at: ticket.created_at.toISOString(),
  };
}

export function payloadOf({ clock }: Desk, actor: Actor, { type, ...news }: News): Payload {
  const brand = { id: actor.brand.id, name: actor.brand.name };
  const person = actor.user ? 'staff' : actor.customer && 'customer';
  return {
    type,
    timestamp: clock.now().toISOString(),
    data: { brand, actor: { type: person ?? 'desk', name: nameOf(actor) }, ...news },
  };
}

const selectWanting = prepared(($: Placeholders<{ brandId: number; event: DeliveredEvent }>, db) =>
  db
    .select({ id: webhooks.id })
    .from(webhooks)
    .where(
      and(
        eq(webhooks.brand_id, $.brandId),
        sql`${webhooks.enabled} and ${$.event} = any(${webhooks.events})`,
      ),
    ),
);

export async function isWanted(desk: Desk, brandId: number, event: DeliveredEvent): Promise<boolean> {
  return (await selectWanting(desk, { brandId, event })).length > 0;
}

/** Queues a delivery for each webhook that wants this. */
export async function publish(tx: Tx, actor: Actor, news: News): Promise<void> {
  if (actor.brand.suspended_at) return;
  const payload = payloadOf(tx, actor, news);
  // The lock blocks only a webhook's deletion, which would otherwise fail this insert and the reply with it.
  const { rows } = await tx.db.execute(sql`
    insert into webhook_deliveries (webhook_id, ticket_id, event, payload, due_at, queued_at, created_at)
    select id, ${news.ticket?.id ?? null}::integer, ${news.type}, ${JSON.stringify(payload)}::text::json, at, at, at
    from webhooks, cast(${payload.timestamp} as timestamptz) at
    where brand_id = ${actor.brand.id} and enabled and ${news.type} = any(events)
    for key share of webhooks
    returning id`);
  if (rows.length > 0) wakeCourier(tx);
}

export async function queueWebhooks(tx: Tx, event: TicketEvent): Promise<void> {
  for (const news of [changedFields(event), whatWasSaid(event)])
    if (news && (await isWanted(tx, event.actor.brand.id, news.type)))
      await publish(tx, event.actor, { ticket: sentTicket(tx, event.after), ...news });
}
