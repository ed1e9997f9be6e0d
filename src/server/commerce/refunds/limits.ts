import { and, eq, gt, notInArray, sum, type SQL } from 'drizzle-orm';
import { DAY, later } from '#contracts/platform/time.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import type { ActingMember } from '#server/brands/brand/change-brand.ts';
import { requireMember } from '#server/brands/brand/members.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { keyOf, noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import type { Staff } from '#server/support/tickets/actors.ts';
import { refundLimits, refunds } from './schema.ts';

const isLimitOf = (brandId: number, userId: number): SQL | undefined =>
  and(eq(refundLimits.brand_id, brandId), eq(refundLimits.user_id, userId));

export async function limitsOf({ db }: Desk, brandId: number): Promise<Map<number, number>> {
  const rows = await db.select().from(refundLimits).where(eq(refundLimits.brand_id, brandId));
  return new Map(rows.map(({ user_id, limit_l }) => [user_id, limit_l]));
}

/** A limit is for 24 hours. One for each refund could be passed by asking twice. */
export async function allowanceOf(desk: Desk, { brand, user }: Staff): Promise<number> {
  const limit = (await limitsOf(desk, brand.id)).get(user.id) ?? 0;
  if (limit === 0) return 0;
  const counted = and(
    eq(refunds.brand_id, brand.id),
    gt(refunds.created_at, later(desk.clock.now(), -DAY)),
    eq(refunds.requested_by, user.id),
    eq(refunds.is_within_limit, true),
    notInArray(refunds.status, ['declined', 'failed']),
  );
  const { used } = theRow(
    await desk.db
      .select({ used: sum(refunds.amount_l) })
      .from(refunds)
      .where(counted),
  );
  return Math.max(0, limit - Number(used));
}

export async function setLimit(tx: Tx, actor: ActingMember, userId: number, limit_l: number): Promise<void> {
  const { brand } = actor;
  const { user } = await requireMember(tx, brand.id, userId);
  if (((await limitsOf(tx, brand.id)).get(userId) ?? 0) === limit_l) return;
  await tx.db
    .insert(refundLimits)
    .values({ brand_id: brand.id, user_id: userId, limit_l })
    .onConflictDoUpdate({ target: [refundLimits.brand_id, refundLimits.user_id], set: { limit_l } });
  await recordAudit(tx, actor, 'store.refund_limit_set', { name: user.avatar_name, amount_l: limit_l });
  const about = { brand: keyOf(brand), uuid: user.avatar_uuid };
  await noteWithdrawal(tx, 'refund-limit', { ...about, limit_l }, { about });
}

/** For a restore. */
export async function lowerLimit(
  { db }: Tx,
  brandId: number,
  userId: number,
  limit_l: number,
): Promise<void> {
  await db
    .update(refundLimits)
    .set({ limit_l })
    .where(and(isLimitOf(brandId, userId), gt(refundLimits.limit_l, limit_l)));
}
