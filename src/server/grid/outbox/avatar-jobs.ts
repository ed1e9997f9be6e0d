import { and, asc, eq, gt, inArray, isNotNull, isNull, lte, sql } from 'drizzle-orm';
import { AVATAR_DAILY_BUDGET } from '#contracts/grid/outbox/avatar-budget.ts';
import { splitIm } from '#contracts/grid/outbox/im.ts';
import { DAY, HOUR, later } from '#contracts/platform/time.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { heldSinceRestore } from '#server/platform/withdrawals/restore-hold.ts';
import { devices, type DeviceRow } from '../devices/schema.ts';
import type { Line } from '../protocol/lines.ts';
import { expireJobs } from './acknowledge.ts';
import { avatarBatches, outbox, type JobRow } from './schema.ts';

/** An avatar that has not said by now whether it sent a job no longer tries. The job then goes by nobody. */
const HOLD = HOUR;

export async function avatarBudgetLeft(
  { db, clock }: Desk,
  { owner_uuid, brand_id }: DeviceRow,
): Promise<number> {
  const [spent] = await db
    .select({ messages: sql<number>`coalesce(sum(${avatarBatches.messages}), 0)::int` })
    .from(avatarBatches)
    .where(
      and(
        eq(avatarBatches.account_uuid, owner_uuid),
        eq(avatarBatches.sender, brand_id ?? 0),
        gt(avatarBatches.handed_at, later(clock.now(), -DAY)),
      ),
    );
  return Math.max(0, AVATAR_DAILY_BUDGET - (spent?.messages ?? 0));
}

interface Errand {
  id: number;
  line: Line;
  messages: number;
}

/** The brand's oldest job for its avatar, if the budget has room for all of it. */
export async function nextErrand(
  desk: Desk,
  avatar: DeviceRow,
  toLease = false,
): Promise<Errand | undefined> {
  const oldest = desk.db
    .select()
    .from(outbox)
    .where(
      and(
        eq(outbox.state, 'queued'),
        eq(outbox.sender, avatar.brand_id ?? 0),
        isNotNull(outbox.for_avatar),
        isNull(outbox.leased_by),
        gt(outbox.expires_at, desk.clock.now()),
      ),
    )
    .orderBy(asc(outbox.id))
    .limit(1);
  const [job] = await (toLease ? oldest.for('update', { skipLocked: true }) : oldest);
  if (!job?.for_avatar || (await heldSinceRestore(desk))) return undefined;
  const { id, avatar_uuid } = job;
  const { text, notecard } = job.for_avatar;
  const parts = notecard ? [text] : splitIm(text);
  const head = notecard ? ['notecard', id, avatar_uuid ?? '', notecard.name] : ['im', id, avatar_uuid ?? ''];
  if (parts.length > (await avatarBudgetLeft(desk, avatar))) return undefined;
  return { id, line: [...head, ...parts], messages: parts.length };
}

/** The lease never runs out, as the relay would then send what the avatar may have sent already. */
export async function leaseErrand(tx: Tx, avatar: DeviceRow): Promise<Line[]> {
  const errand = await nextErrand(tx, avatar, true);
  if (!errand) return [];
  const now = tx.clock.now();
  await tx.db
    .update(outbox)
    .set({ leased_by: avatar.id, leased_until: sql`${outbox.expires_at}`, avatar_until: now })
    .where(eq(outbox.id, errand.id));
  await tx.db.insert(avatarBatches).values({
    account_uuid: avatar.owner_uuid,
    sender: avatar.brand_id ?? 0,
    messages: errand.messages,
    handed_at: now,
  });
  return [errand.line];
}

/** For jobs of which the avatar cannot say whether they went. */
export async function dropErrands(tx: Tx, avatar: DeviceRow, ids: number[]): Promise<void> {
  if (ids.length > 0) await expireJobs(tx, and(inArray(outbox.id, ids), eq(outbox.leased_by, avatar.id)));
}

export async function dropSilentErrands(desk: Desk): Promise<void> {
  const avatars = desk.db.select({ id: devices.id }).from(devices).where(eq(devices.kind, 'store_avatar'));
  await expireJobs(
    desk,
    and(inArray(outbox.leased_by, avatars), lte(outbox.avatar_until, later(desk.clock.now(), -HOLD))),
  );
}

/** Ends and returns the notecards that no avatar took in time, or that this one could not write. */
export async function takeBackNotecards(
  tx: Tx,
  failed?: { avatar: DeviceRow; ids: number[] },
): Promise<JobRow[]> {
  const which = failed
    ? and(inArray(outbox.id, failed.ids), eq(outbox.leased_by, failed.avatar.id))
    : and(isNull(outbox.leased_by), lte(outbox.avatar_until, tx.clock.now()));
  const jobs = await tx.db
    .select()
    .from(outbox)
    .where(and(eq(outbox.state, 'queued'), eq(outbox.kind, 'notecard'), which))
    .for('update', { skipLocked: true });
  if (jobs.length > 0)
    await expireJobs(
      tx,
      inArray(
        outbox.id,
        jobs.map(({ id }) => id),
      ),
    );
  return jobs;
}
