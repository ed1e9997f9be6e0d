import { and, eq, type SQL } from 'drizzle-orm';
import type { Desk } from '#server/platform/desk/desk.ts';
import { sendLive } from '#server/platform/live/live-channel.ts';
import { wordNews, type News } from './catalogue.ts';
import { notifications } from './schema.ts';

/** With a `brand_id` it is shown only while the reader is in that team; with a `ticket_id`, while they may see it. */
export type Notice = News &
  Pick<
    typeof notifications.$inferInsert,
    'link' | 'brand_id' | 'ticket_id' | 'customer_id' | 'severity' | 'awaits_digest'
  >;

/** Call it in the transaction of the change that it tells of. */
export async function notify(desk: Desk, userIds: number[], notice: Notice): Promise<void> {
  if (userIds.length === 0) return;
  const now = desk.clock.now();
  const rows = await desk.db
    .insert(notifications)
    .values([...new Set(userIds)].map((user_id) => ({ ...notice, user_id, created_at: now })))
    .returning();
  const message = wordNews(notice);
  for (const { user_id, id, link, ticket_id, brand_id, severity, read, dismissed } of rows) {
    const notification = {
      id,
      message,
      link,
      ticket_id,
      brand_id,
      severity,
      read,
      dismissed,
      created_at: now.toISOString(),
    };
    sendLive(desk, [`user:${user_id}`], { type: 'notification', notification });
  }
}

/** Sets a flag on those of a user's notifications that match, and tells their other tabs. */
export async function flagNotifications(
  desk: Desk,
  userId: number,
  flag: 'read' | 'dismissed',
  which: SQL | undefined,
): Promise<void> {
  const changed = await desk.db
    .update(notifications)
    .set({ [flag]: true })
    .where(and(eq(notifications.user_id, userId), eq(notifications[flag], false), which))
    .returning({ id: notifications.id });
  if (changed.length > 0) sendLive(desk, [`user:${userId}`], { type: 'notifications' });
}

export async function deleteNotifications({ db }: Desk, which: SQL): Promise<void> {
  await db.delete(notifications).where(which);
}

/** Takes a user's notifications off their next digest, and returns the ids of those that were on it. */
export async function takeForDigest({ db }: Desk, userId: number): Promise<number[]> {
  const taken = await db
    .update(notifications)
    .set({ awaits_digest: false })
    .where(and(eq(notifications.user_id, userId), eq(notifications.awaits_digest, true)))
    .returning({ id: notifications.id });
  return taken.map(({ id }) => id);
}
