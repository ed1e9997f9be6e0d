import { and, eq, gt, lte, sql } from 'drizzle-orm';
import { DAY, later } from '#contracts/platform/time.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import { spend } from '#server/platform/allowances/allowances.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { teamOf } from '../brand/queries.ts';
import type { BrandRow } from '../brand/schema.ts';
import { strangers } from './schema.ts';

export async function strangersOf({ db, clock }: Desk, brandId: number): Promise<string[]> {
  const rows = await db
    .select()
    .from(strangers)
    .where(and(eq(strangers.brand_id, brandId), gt(strangers.counts_until, clock.now())));
  return rows.map(({ avatar_uuid }) => avatar_uuid);
}

/** Counts an avatar for a day, unless the brand is at its limit. Returns whether they may be sent an IM. */
export async function countStranger(tx: Tx, brand: BrandRow, uuid: string, limit: number): Promise<boolean> {
  const team = (await teamOf(tx, brand.id)).map(({ user }) => user);
  if (team.some(({ avatar_uuid }) => avatar_uuid === uuid)) return true;
  await tx.db.execute(sql`select pg_advisory_xact_lock(hashtext('strangers'), ${brand.id})`);
  const counted = await strangersOf(tx, brand.id);
  if (counted.includes(uuid)) return true;
  if (counted.length >= limit) {
    if ((await spend(tx, { key: `strangers-told:${brand.id}`, max: 1, windowMs: DAY })).allowed)
      await notify(
        tx,
        team.map(({ id }) => id),
        { kind: 'brand.stranger_limit', values: { limit }, brand_id: brand.id, severity: 'warning' },
      );
    return false;
  }
  const set = { counts_until: later(tx.clock.now(), DAY) };
  await tx.db
    .insert(strangers)
    .values({ brand_id: brand.id, avatar_uuid: uuid, ...set })
    .onConflictDoUpdate({ target: [strangers.brand_id, strangers.avatar_uuid], set });
  return true;
}

export async function stopCounting({ db }: Desk, brandId: number, uuid: string): Promise<void> {
  await db.delete(strangers).where(and(eq(strangers.brand_id, brandId), eq(strangers.avatar_uuid, uuid)));
}

export async function sweepStrangers({ db, clock }: Desk): Promise<void> {
  await db.delete(strangers).where(lte(strangers.counts_until, clock.now()));
}
