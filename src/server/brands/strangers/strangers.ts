import { and, eq, gt, inArray, lte, sql, type SQL } from 'drizzle-orm';
import { DAY, later } from '#contracts/platform/time.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import { spend } from '#server/platform/allowances/allowances.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { teamOf } from '../brand/queries.ts';
import type { BrandRow } from '../brand/schema.ts';
import { strangers } from './schema.ts';

const isPlaceOf = (brandId: number, uuid: string): SQL | undefined =>
  and(eq(strangers.brand_id, brandId), eq(strangers.avatar_uuid, uuid));

const countsNow = ({ clock }: Desk): SQL => gt(strangers.counts_until, clock.now());

/** A brand, and those that its owner deleted before creating it. Starting afresh must not free their places. */
const withForerunners = (brandId: number): SQL => sql`(
  select ${brandId}::integer union all
  select gone.id from brands own
  join members holder on holder.brand_id = own.id and holder.role = 'owner'
  join members former on former.user_id = holder.user_id and former.role = 'owner'
  join brands gone on gone.id = former.brand_id and gone.deleted_at <= own.created_at
  where own.id = ${brandId})`;

/** How many of the brand's daily limit are taken, or of its earned places. */
export function countStrangers(desk: Desk, brandId: number, isEarned = false): Promise<number> {
  const isOurs = inArray(strangers.brand_id, withForerunners(brandId));
  return desk.db.$count(strangers, and(isOurs, countsNow(desk), eq(strangers.is_earned, isEarned)));
}

export async function hasPlace(desk: Desk, brandId: number, uuid: string): Promise<boolean> {
  return (await desk.db.$count(strangers, and(isPlaceOf(brandId, uuid), countsNow(desk)))) > 0;
}

/** Counts an avatar for a day, unless the brand has no place left. Returns whether they may be sent an IM. */
export async function takePlace(
  tx: Tx,
  brand: BrandRow,
  uuid: string,
  { limit, earned }: { limit: number; earned: number },
): Promise<boolean> {
  const team = (await teamOf(tx, brand.id)).map(({ user }) => user);
  if (team.some(({ avatar_uuid }) => avatar_uuid === uuid)) return true;
  await tx.db.execute(sql`select pg_advisory_xact_lock(hashtext('strangers'), ${brand.id})`);
  if (await hasPlace(tx, brand.id, uuid)) return true;
  const is_earned = earned > 0 && (await countStrangers(tx, brand.id, true)) < earned;
  if (!is_earned && (await countStrangers(tx, brand.id)) >= limit) {
    if ((await spend(tx, { key: `strangers-told:${brand.id}`, max: 1, windowMs: DAY })).allowed)
      await notify(
        tx,
        team.map(({ id }) => id),
        { kind: 'brand.stranger_limit', values: { limit }, brand_id: brand.id, severity: 'warning' },
      );
    return false;
  }
  const set = { counts_until: later(tx.clock.now(), DAY), is_earned };
  await tx.db
    .insert(strangers)
    .values({ brand_id: brand.id, avatar_uuid: uuid, ...set })
    .onConflictDoUpdate({ target: [strangers.brand_id, strangers.avatar_uuid], set });
  return true;
}

export async function freePlace({ db }: Desk, brandId: number, uuid: string): Promise<void> {
  await db.delete(strangers).where(isPlaceOf(brandId, uuid));
}

/** For an erasure. The place stays taken, or erasing would be a way round the limit. */
export async function forgetStranger({ db }: Desk, brandId: number, uuid: string): Promise<void> {
  await db
    .update(strangers)
    .set({ avatar_uuid: sql`gen_random_uuid()` })
    .where(isPlaceOf(brandId, uuid));
}

export async function sweepStrangers({ db, clock }: Desk): Promise<void> {
  await db.delete(strangers).where(lte(strangers.counts_until, clock.now()));
}
