import { recordAudit } from '#server/brands/audit-log/record.ts';
import { lockBrand } from '#server/brands/brand/change-brand.ts';
import { brandNotFound, ownerOf } from '#server/brands/brand/queries.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { lockMoney } from '../wallet/ledger.ts';
import { latest } from './calendar.ts';
import { openSubscription } from './cover.ts';
import { tellEachPayerOnce } from './notices.ts';
import { vipPlan } from './plans.ts';
import { billedStanding, updateSubscription } from './queries.ts';
import { purchases } from './schema.ts';
import { shedBrands } from './slots.ts';

/** The operator's gift, to a brand and those that share its subscription. */
export async function grantVip(tx: Tx, brandId: number): Promise<void> {
  if ((await lockBrand(tx, brandId)).purged_at) throw brandNotFound();
  await lockMoney(tx);
  const { current } = await billedStanding(tx, brandId);
  if (current?.plan?.is_vip) return;
  const [vip, now] = [await vipPlan(tx), tx.clock.now()];
  const subscription =
    current?.subscription ?? (await openSubscription(tx, brandId, (await ownerOf(tx, brandId)).id, now));
  await updateSubscription(tx, subscription, {
    plan_id: vip.id,
    plan_before_vip: subscription.plan_id,
    ends_at: subscription.ends_at,
    auto_renews: false,
  });
  await tx.db.insert(purchases).values({
    subscription_id: subscription.id,
    brand_id: brandId,
    kind: 'vip',
    tier_name: vip.name,
    payment_period: 'vip',
    amount_paid_l: 0,
    created_at: now,
  });
  await recordAudit(tx, { brand: { id: brandId } }, 'money.vip_granted', { plan: vip.name });
  await tellEachPayerOnce(tx, subscription, {
    kind: 'billing.vip_granted',
    values: { plan: vip.name },
  });
}

/** Goes back to what there was before, with whatever is left of it, or else with seven days of grace. */
export async function revokeVip(tx: Tx, brandId: number): Promise<void> {
  await lockMoney(tx);
  const { current } = await billedStanding(tx, brandId);
  if (!current?.plan?.is_vip) return;
  const subscription = await updateSubscription(tx, current.subscription, {
    plan_id: current.subscription.plan_before_vip,
    plan_before_vip: null,
    ends_at: latest(current.subscription.ends_at, tx.clock.now()),
  });
  await shedBrands(tx, current);
  await recordAudit(tx, { brand: { id: brandId } }, 'money.vip_ended', { plan: current.plan.name });
  await tellEachPayerOnce(tx, subscription, {
    kind: 'billing.vip_ended',
    values: { plan: current.plan.name },
    severity: 'warning',
  });
}
