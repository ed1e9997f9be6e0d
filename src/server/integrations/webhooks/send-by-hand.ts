import { and, eq, isNotNull } from 'drizzle-orm';
import { MINUTE } from '#contracts/platform/time.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { spendOrRefuse } from '#server/platform/allowances/allowances.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict, notFound } from '#server/platform/refusal.ts';
import type { Staff } from '#server/support/tickets/actors.ts';
import { wakeCourier } from './courier.ts';
import { payloadOf } from './publish.ts';
import { deliveries, type DeliveryRow, type WebhookRow } from './schema.ts';

const SENDS_PER_MINUTE = 20;

async function allowSending(tx: Tx, { enabled, brand_id }: WebhookRow): Promise<void> {
  if (await tx.db.$count(brands, and(eq(brands.id, brand_id), isNotNull(brands.suspended_at))))
    throw conflict('This brand is suspended, so its webhooks send nothing.', 'brand_suspended');
  if (!enabled) throw conflict('This webhook is switched off. Switch it on first.', 'webhook_off');
  const allowance = { key: `webhook-sends:${brand_id}`, max: SENDS_PER_MINUTE, windowMs: MINUTE };
  await spendOrRefuse(tx, allowance, () => 'That is a lot of tests and retries. Try again in a minute.');
  wakeCourier(tx);
}

export async function sendTest(tx: Tx, staff: Staff, webhook: WebhookRow): Promise<DeliveryRow> {
  await allowSending(tx, webhook);
  const now = tx.clock.now();
  const payload = payloadOf(tx, staff, { type: 'ping' });
  return theRow(
    await tx.db
      .insert(deliveries)
      .values({
        webhook_id: webhook.id,
        event: 'ping',
        payload,
        due_at: now,
        queued_at: now,
        created_at: now,
      })
      .returning(),
  );
}

export async function retryDelivery(tx: Tx, webhook: WebhookRow, id: number): Promise<DeliveryRow> {
  const which = and(eq(deliveries.webhook_id, webhook.id), eq(deliveries.id, id));
  const [found] = await tx.db.select().from(deliveries).where(which).for('update');
  if (!found) throw notFound('Delivery not found');
  if (found.state !== 'failed') throw conflict('Only a delivery that failed can be tried again.');
  await allowSending(tx, webhook);
  const now = tx.clock.now();
  const afresh = {
    state: 'pending',
    problem: null,
    response_status: null,
    due_at: now,
    queued_at: now,
  } as const;
  return theRow(await tx.db.update(deliveries).set(afresh).where(which).returning());
}
