import { lte } from 'drizzle-orm';
import { DAY, later } from '#contracts/platform/time.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { notifications } from './schema.ts';

const LIFETIME = 90 * DAY;

export async function sweepNotifications({ db, clock }: Desk): Promise<void> {
  await db.delete(notifications).where(lte(notifications.created_at, later(clock.now(), -LIFETIME)));
}
