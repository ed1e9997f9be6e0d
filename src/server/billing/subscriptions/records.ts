import { desc, eq, or } from 'drizzle-orm';
import type { z } from 'zod';
import type { subscriptionDetail, subscriptionSummary } from '#contracts/billing/subscriptions/routes.ts';
import { PERIODS, type Period } from '#contracts/billing/terms.ts';
import type { ActingMember } from '#server/brands/brand/change-brand.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { balanceOf, brandWallet } from '../wallet/ledger.ts';
import { readSalesTerms } from '../wallet/sales-terms.ts';
import { billedBrandRecord } from './brand-records.ts';
import { daysUntil } from './calendar.ts';
import { renewalPrice } from './known-prices.ts';
import type { Standing } from './life-cycle.ts';
import { tierRecord } from './plans.ts';
import { subscriptionAbilities } from './policy.ts';
import { brandsCoveredBy, standingOf } from './queries.ts';
import { purchases } from './schema.ts';
import { freeSlotsOf } from './slots.ts';

const HISTORY_LENGTH = 100;

export function summaryRecord(
  { status, stage, current, endsAt }: Standing,
  now: Date,
): z.output<typeof subscriptionSummary> {
  return {
    subscription_status: status,
    trial_status: stage,
    is_vip: current?.plan?.is_vip ?? false,
    tier_name: current?.plan?.name ?? null,
    ends_at: endsAt,
    days_remaining: endsAt && daysUntil(now, endsAt),
  };
}

async function renewalPrices(
  desk: Desk,
  current: Standing['current'],
): Promise<Record<Period, number> | null> {
  const plan = current?.plan;
  if (!current || !plan || plan.is_vip) return null;
  const [terms, now] = [await readSalesTerms(desk), desk.clock.now()];
  const prices = PERIODS.map((period) => [
    period,
    renewalPrice(current.subscription, plan, period, terms, now),
  ]);
  return Object.fromEntries(prices) as Record<Period, number>;
}

export async function detailRecord(
  desk: Desk,
  member: ActingMember,
): Promise<z.output<typeof subscriptionDetail>> {
  const { brand, role, user } = member;
  const standing = await standingOf(desk, brand);
  const { current } = standing;
  const covered = current ? await brandsCoveredBy(desk, current.subscription) : [];
  const slots = role === 'owner' ? await freeSlotsOf(desk, user.id) : [];
  const ofSubscription = current ? eq(purchases.subscription_id, current.subscription.id) : undefined;
  const history = await desk.db
    .select()
    .from(purchases)
    .where(or(ofSubscription, eq(purchases.brand_id, brand.id)))
    .orderBy(desc(purchases.id))
    .limit(HISTORY_LENGTH);
  return {
    ...summaryRecord(standing, desk.clock.now()),
    brand: await billedBrandRecord(desk, member),
    current_tier: current?.plan ? tierRecord(current.plan) : null,
    payment_period: current?.subscription.period ?? null,
    renewal_prices: await renewalPrices(desk, current),
    brand_balance_l: await balanceOf(desk, brandWallet(brand.id)),
    brand_count: covered.length,
    covered_brands: covered
      .filter(({ id }) => role === 'owner' || id === brand.id)
      .map(({ id, name }) => ({ id, name, is_paying: id === current?.subscription.paying_brand_id })),
    free_slots: slots
      .filter(({ subscription }) => subscription.id !== current?.subscription.id)
      .map(({ subscription, plan }) => ({
        subscription_id: subscription.id,
        tier_name: plan.name,
        ends_at: plan.is_vip ? null : subscription.ends_at,
      })),
    can: subscriptionAbilities(role, current, covered.length),
    history: history.map((purchase) => ({ ...purchase, is_reversed: purchase.reversal_id !== null })),
  };
}
