import { and, eq, lte } from 'drizzle-orm';
import { DAY, later } from '#contracts/platform/time.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { announceBrandChange } from '../brand/announce.ts';
import { announceToInvitees } from './invite.ts';
import { invitations } from './schema.ts';

/** For this long an old link says what became of its invitation, and an expired one can be resent. */
const KEPT_AFTER_EXPIRY = 30 * DAY;

export async function sweepInvitations(desk: Desk): Promise<void> {
  const now = desk.clock.now();
  const expired = await desk.db
    .update(invitations)
    .set({ status: 'expired' })
    .where(and(eq(invitations.status, 'pending'), lte(invitations.expires_at, now)))
    .returning();
  await announceToInvitees(desk, expired);
  for (const brandId of new Set(expired.map(({ brand_id }) => brand_id)))
    await announceBrandChange(desk, brandId, 'team');
  await desk.db.delete(invitations).where(lte(invitations.expires_at, later(now, -KEPT_AFTER_EXPIRY)));
}
