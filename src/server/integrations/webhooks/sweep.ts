import { lte } from 'drizzle-orm';
import { WEBHOOK_LIMITS } from '#contracts/integrations/webhooks/events.ts';
import { DAY, later } from '#contracts/platform/time.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { wakeCourier } from './courier.ts';
import { waitingWebhooks } from './deliver.ts';
import { deliveries } from './schema.ts';
import { giveUp } from './switch-off.ts';

/** Ends what has waited too long, trims the log, and picks up what a stopped process left. */
export async function sweepWebhooks(desk: Desk): Promise<void> {
  const daysAgo = (days: number): Date => later(desk.clock.now(), -days * DAY);
  await giveUp(desk, lte(deliveries.queued_at, daysAgo(4)), 'It could not be delivered within four days.');
  await desk.db.delete(deliveries).where(lte(deliveries.queued_at, daysAgo(WEBHOOK_LIMITS.logDays)));
  if ((await waitingWebhooks(desk, 1)).length > 0) wakeCourier(desk);
}
