import { and, asc, eq, gt, isNull, lte, ne, sql } from 'drizzle-orm';
import { brands, members } from '#server/brands/brand/schema.ts';
import { queueIm } from '#server/grid/outbox/outbox.ts';
import { outbox } from '#server/grid/outbox/schema.ts';
import { withdrawIms } from '#server/grid/outbox/withdraw.ts';
import { users } from '#server/identity/auth/schema.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { runSweeps } from '#server/platform/jobs/jobs.ts';
import { sendLive } from '#server/platform/live/live-channel.ts';
import { siteName } from '#server/platform/site/content.ts';
import { announcements, type AnnouncementRow } from './schema.ts';

/** Of all announcements, and filled up once a minute. That is a third of what the relay may send. */
export const MAX_WAITING_IMS = 20;

const KEY_PREFIX = 'announcement:';

async function queueNextIms(
  tx: Tx,
  { id, message, im_after_user, ims }: AnnouncementRow,
): Promise<Partial<AnnouncementRow>> {
  if (im_after_user === null) return {};
  const isWaiting = and(
    eq(outbox.state, 'queued'),
    eq(outbox.sender, 0),
    sql`starts_with(${outbox.merge_key}, ${KEY_PREFIX})`,
  );
  const room = MAX_WAITING_IMS - (await tx.db.$count(outbox, isWaiting));
  if (room <= 0) return {};
  const owners = await tx.db
    .selectDistinct({ id: users.id, uuid: users.avatar_uuid })
    .from(users)
    .innerJoin(members, and(eq(members.user_id, users.id), eq(members.role, 'owner')))
    .innerJoin(brands, eq(brands.id, members.brand_id))
    .where(
      and(
        gt(users.id, im_after_user),
        isNull(users.banned_at),
        isNull(brands.deleted_at),
        isNull(brands.purged_at),
      ),
    )
    .orderBy(asc(users.id))
    .limit(room);
  const text = `${await siteName(tx)}: ${message}`;
  for (const { uuid } of owners)
    await queueIm(tx, {
      to: uuid,
      text,
      link: `${tx.config.publicUrl}/dashboard`,
      mergeKey: KEY_PREFIX + id,
    });
  return { ims: ims + owners.length, im_after_user: owners[room - 1]?.id ?? null };
}

export async function lockAnnouncement({ db }: Tx, id: number): Promise<AnnouncementRow | undefined> {
  return (await db.select().from(announcements).where(eq(announcements.id, id)).for('update'))[0];
}

/** Does what is due: starts it, queues its next few IMs, or ends it and takes back those that still wait. */
export async function advanceAnnouncement(tx: Tx, id: number): Promise<void> {
  const [row, now] = [await lockAnnouncement(tx, id), tx.clock.now()];
  if (!row || row.stage === 'over' || row.starts_at > now) return;
  const stage = row.ends_at > now ? 'showing' : 'over';
  if (stage === 'over') await withdrawIms(tx, sql`(${KEY_PREFIX + id})`);
  const progress = stage === 'showing' ? await queueNextIms(tx, row) : {};
  await tx.db
    .update(announcements)
    .set({ ...progress, stage })
    .where(eq(announcements.id, id));
  if (stage !== row.stage) sendLive(tx, ['staff'], { type: 'operator' });
}

export async function sweepAnnouncements(desk: Desk): Promise<void> {
  const now = desk.clock.now();
  const begun = await desk.db
    .select()
    .from(announcements)
    .where(and(ne(announcements.stage, 'over'), lte(announcements.starts_at, now)))
    .orderBy(asc(announcements.ends_at));
  const due = begun.filter(
    (row) => row.stage === 'scheduled' || row.ends_at <= now || row.im_after_user !== null,
  );
  await runSweeps(
    desk,
    due.map(
      ({ id }) =>
        () =>
          transact(desk, (tx) => advanceAnnouncement(tx, id)),
    ),
  );
}
