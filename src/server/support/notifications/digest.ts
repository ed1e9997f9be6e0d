import { and, asc, eq, min, sql } from 'drizzle-orm';
import { plural } from '#contracts/platform/text.ts';
import { HOUR, later } from '#contracts/platform/time.ts';
import { sendsIms } from '#server/brands/brand/policy.ts';
import { membershipsOf } from '#server/brands/brand/queries.ts';
import { queueIm } from '#server/grid/outbox/outbox.ts';
import { users, type UserRow } from '#server/identity/auth/schema.ts';
import { takeForDigest } from '#server/identity/notifications/notify.ts';
import { notifications } from '#server/identity/notifications/schema.ts';
import { arrayOf } from '#server/platform/database/arrays.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { shownTo } from './queries.ts';

type Alert = Pick<typeof notifications.$inferSelect, 'kind' | 'ticket_id'>;

const TICKETS_NAMED = 10;

/** It names no customer and no subject, so that an erasure has nothing to take back. */
function wordDigest(alerts: Alert[]): string {
  const created = alerts.filter(({ kind }) => kind === 'ticket.created').length;
  const replies = alerts.filter(({ kind }) => kind === 'ticket.replied').length;
  const others = alerts.length - created - replies;
  const parts = [
    created > 0 && plural(created, 'new ticket'),
    replies > 0 && `${replies} customer ${replies === 1 ? 'reply' : 'replies'}`,
    others > 0 && plural(others, 'alert'),
  ].filter((part) => part !== false);
  const numbers = [...new Set(alerts.map(({ ticket_id }) => `#${ticket_id}`))];
  const more = numbers.length > TICKETS_NAMED ? ` and ${numbers.length - TICKETS_NAMED} more` : '';
  return `${new Intl.ListFormat('en').format(parts)}, in ${numbers.slice(0, TICKETS_NAMED).join(', ')}${more}.`;
}

/** One IM for each brand. What the member has read meanwhile, or may no longer see, is left out. */
async function sendDigest(tx: Tx, user: UserRow): Promise<void> {
  const ids = arrayOf('integer', await takeForDigest(tx, user.id));
  if (!user.im_notifications || user.banned_at) return;
  const { id, kind, ticket_id, brand_id, read } = notifications;
  const unread = await tx.db
    .select({ kind, ticket_id, brand_id })
    .from(notifications)
    .where(and(sql`${id} = any(${ids})`, eq(read, false), await shownTo(tx, user)))
    .orderBy(asc(id));
  for (const { brand } of await membershipsOf(tx, user.id)) {
    const alerts = unread.filter((alert) => alert.brand_id === brand.id);
    if (alerts.length === 0 || !sendsIms(brand)) continue;
    await queueIm(tx, {
      brandId: brand.id,
      to: user.avatar_uuid,
      text: `${brand.name}: ${wordDigest(alerts)}`,
      link: `${tx.config.publicUrl}/dashboard/brands/${brand.id}/tickets?queue=needs_reply`,
    });
  }
}

/** A digest goes when its oldest alert has waited the member's chosen hours, or once they have stopped digests. */
export async function sweepDigests(desk: Desk): Promise<void> {
  const waiting = await desk.db
    .select({ user: users, since: min(notifications.created_at) })
    .from(notifications)
    .innerJoin(users, eq(users.id, notifications.user_id))
    .where(sql`${notifications.awaits_digest}`)
    .groupBy(users.id);
  for (const { user, since } of waiting) {
    if (since && later(since, (user.im_digest_hours ?? 0) * HOUR) <= desk.clock.now())
      await transact(desk, (tx) => sendDigest(tx, user));
  }
}
