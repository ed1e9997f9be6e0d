import { and, asc, desc, eq, ne } from 'drizzle-orm';
import type { z } from 'zod';
import type { delivery, webhook } from '#contracts/integrations/webhooks/routes.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { notFound } from '#server/platform/refusal.ts';
import { deliveries, webhooks, type DeliveryRow, type WebhookRow } from './schema.ts';

const PER_PAGE = 20;

type WebhookRecord = z.output<typeof webhook>;
type DeliveryRecord = z.output<typeof delivery>;

export async function requireWebhook({ db }: Desk, brandId: number, id: number): Promise<WebhookRow> {
  const [found] = await db
    .select()
    .from(webhooks)
    .where(and(eq(webhooks.brand_id, brandId), eq(webhooks.id, id)));
  if (!found) throw notFound('Webhook not found');
  return found;
}

export async function webhookRecord({ db }: Desk, row: WebhookRow): Promise<WebhookRecord> {
  const [last] = await db
    .select({ state: deliveries.state })
    .from(deliveries)
    .where(and(eq(deliveries.webhook_id, row.id), ne(deliveries.state, 'pending')))
    .orderBy(desc(deliveries.id))
    .limit(1);
  return { ...row, host: new URL(row.url).host, last_outcome: last?.state ?? null };
}

export async function webhooksOf(desk: Desk, brandId: number): Promise<WebhookRecord[]> {
  const rows = await desk.db
    .select()
    .from(webhooks)
    .where(eq(webhooks.brand_id, brandId))
    .orderBy(asc(webhooks.id));
  return Promise.all(rows.map((row) => webhookRecord(desk, row)));
}

export function deliveryRecord({ paused_until }: WebhookRow, row: DeliveryRow): DeliveryRecord {
  const next = paused_until && paused_until > row.due_at ? paused_until : row.due_at;
  return { ...row, next_attempt_at: row.state === 'pending' ? next : null };
}

export async function deliveryLog(
  { db }: Desk,
  hook: WebhookRow,
  page: number,
): Promise<{ deliveries: DeliveryRecord[]; page: number; pages: number }> {
  const which = eq(deliveries.webhook_id, hook.id);
  const rows = await db
    .select()
    .from(deliveries)
    .where(which)
    .orderBy(desc(deliveries.id))
    .limit(PER_PAGE)
    .offset((page - 1) * PER_PAGE);
  const pages = Math.ceil((await db.$count(deliveries, which)) / PER_PAGE);
  return { deliveries: rows.map((row) => deliveryRecord(hook, row)), page, pages };
}
