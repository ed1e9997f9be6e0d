import { and, desc, eq, gt } from 'drizzle-orm';
import { WEBHOOK_EVENTS, WEBHOOK_LIMITS } from '#contracts/integrations/webhooks/events.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { saveBrand, type ActingMember } from '#server/brands/brand/change-brand.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { createApiKey } from '#server/integrations/api-keys/keys.ts';
import { changeWebhook, createWebhook } from '#server/integrations/webhooks/edit-webhooks.ts';
import { payloadOf, sentTicket } from '#server/integrations/webhooks/publish.ts';
import { deliveries, webhooks, type DeliveryRow } from '#server/integrations/webhooks/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { selectTickets } from '#server/support/tickets/queries.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { daysAgo } from './past.ts';
import type { SampleTeam } from './tickets.ts';

const DELIVERED = { state: 'delivered', attempts: 1, response_status: 200 } as const;
/** By how many newer tickets there are. */
const SETBACKS = new Map<number, Partial<DeliveryRow>>([
  [1, { attempts: 2 }],
  [6, { state: 'failed', attempts: 7, response_status: 503, problem: 'Sample answer: down for maintenance' }],
]);

/** It is switched off, and its host is one that is never looked up, so it cannot call out even if switched on. */
async function seedWebhook(
  tx: Tx,
  owner: ActingMember,
  sample: Parameters<typeof createWebhook>[2],
): Promise<void> {
  const id = await createWebhook(daysAgo(tx, 40), owner, sample);
  await changeWebhook(tx, owner, id, { enabled: false });
  await tx.db
    .update(webhooks)
    .set({ url: `https://${sample.kind}.sample.invalid/` })
    .where(eq(webhooks.id, id));

  const since = daysAgo(tx, WEBHOOK_LIMITS.logDays).clock.now();
  const recent = and(eq(tickets.brand_id, owner.brand.id), gt(tickets.created_at, since));
  const newest = await selectTickets(tx, recent, { order: [desc(tickets.created_at)], limit: 8, page: 1 });
  const log = newest.map((loaded, age) => {
    const { ticket, customer } = loaded;
    const news = { type: 'ticket.created', ticket: sentTicket(tx, loaded), message: ticket.body } as const;
    return {
      webhook_id: id,
      ticket_id: ticket.id,
      event: news.type,
      payload: payloadOf(tx, { brand: owner.brand, customer }, news),
      due_at: ticket.created_at,
      queued_at: ticket.created_at,
      created_at: ticket.created_at,
      ...DELIVERED,
      ...SETBACKS.get(age),
    };
  });
  await tx.db.insert(deliveries).values(log.reverse());
}

/** The sample tickets give the insights and exports their data, and the sample payments fill the audit log. */
export async function seedStore(tx: Tx, brand: BrandRow, team: SampleTeam): Promise<void> {
  const owner = { brand, user: team.owner, role: 'owner' } as const;
  for (const role of ['co-owner', 'manager', 'representative'] as const) {
    await recordAudit(daysAgo(tx, 110), { brand, user: team[role] }, 'team.member_joined', { role });
  }
  await saveBrand(daysAgo(tx, 12), owner, { invitation_expiry_hours: 72 });
  // The key itself is thrown away.
  await createApiKey(daysAgo(tx, 21), owner, 'Sample redelivery script');
  await seedWebhook(tx, owner, {
    kind: 'discord',
    name: 'Sample: #support channel',
    url: 'https://discord.com/api/webhooks/0/sample',
    events: ['ticket.created', 'customer.replied'],
  });
  await seedWebhook(tx, owner, {
    kind: 'signed',
    name: 'Sample: vendor system',
    url: 'https://vendor.example.com/',
    events: [...WEBHOOK_EVENTS],
  });
}
