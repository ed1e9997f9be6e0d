import type { Desk } from '#server/platform/desk/desk.ts';
import { sendLive } from '#server/platform/live/live-channel.ts';
import { notifications } from './schema.ts';

/** With a `brand_id` it is shown only while the reader is in that team; with a `ticket_id`, while they may see it. */
export type Notice = Pick<
  typeof notifications.$inferInsert,
  'message' | 'link' | 'brand_id' | 'ticket_id' | 'severity'
>;

/** Call it in the transaction of the change that it tells of. */
export async function notify(desk: Desk, userIds: number[], notice: Notice): Promise<void> {
  if (userIds.length === 0) return;
  const now = desk.clock.now();
  const rows = await desk.db
    .insert(notifications)
    .values([...new Set(userIds)].map((user_id) => ({ ...notice, user_id, created_at: now })))
    .returning();
  for (const { user_id, ...row } of rows) {
    const notification = { ...row, created_at: now.toISOString() };
    sendLive(desk, [`user:${user_id}`], { type: 'notification', notification });
  }
}
