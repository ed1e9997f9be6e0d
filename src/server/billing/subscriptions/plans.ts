import { asc, eq } from 'drizzle-orm';
import type { Plan, PlanTerms, Tier } from '#contracts/billing/subscriptions/routes.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { formatCount, plural } from '#contracts/platform/text.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { applyEdit, type Edit } from '#server/platform/edits.ts';
import { invalid, notFound } from '#server/platform/refusal.ts';
import { lockMoney } from '../wallet/ledger.ts';
import { plans, type PlanRow } from './schema.ts';

const EVERY_PLAN = {
  perks: ['Every feature included', 'Kiosk and in-world notifications'],
  popular: false,
  offered: true,
};

const DEFAULT_PLANS: (typeof plans.$inferInsert)[] = [
  {
    ...EVERY_PLAN,
    name: 'Basic',
    description: 'For one store',
    monthly_price_l: 1,
    max_brands: 1,
    max_tickets: 100,
  },
  {
    ...EVERY_PLAN,
    name: 'Pro',
    description: 'For a busy store and its sister brands',
    monthly_price_l: 2,
    max_brands: 3,
    max_tickets: 500,
    popular: true,
  },
  {
    ...EVERY_PLAN,
    name: 'Enterprise',
    description: 'For a family of brands',
    monthly_price_l: 3,
    max_brands: 10,
    max_tickets: 2000,
  },
  {
    ...EVERY_PLAN,
    name: 'VIP',
    description: 'Free, with no end. Granted by the operator',
    monthly_price_l: 0,
    max_brands: 10,
    max_tickets: null,
    is_vip: true,
  },
];

export async function createDefaultPlans(tx: Tx): Promise<void> {
  await lockMoney(tx);
  if ((await tx.db.$count(plans)) === 0) await tx.db.insert(plans).values(DEFAULT_PLANS);
}

/** Cheapest first, and VIP last. */
export function offeredPlans({ db }: Desk): Promise<PlanRow[]> {
  return db
    .select()
    .from(plans)
    .where(eq(plans.offered, true))
    .orderBy(asc(plans.is_vip), asc(plans.monthly_price_l), asc(plans.id));
}

export async function requirePlan({ db }: Desk, planId: number): Promise<PlanRow> {
  const [plan] = await db.select().from(plans).where(eq(plans.id, planId));
  if (!plan) throw notFound('There is no such plan.');
  return plan;
}

export async function vipPlan({ db }: Desk): Promise<PlanRow> {
  return theRow(await db.select().from(plans).where(eq(plans.is_vip, true)));
}

/**
 * The operator's edit, or without an id a new plan. Time already bought keeps the price that was paid for it,
 * and a lower `max_brands` uncovers no brand.
 */
export async function savePlan(tx: Tx, edit: PlanTerms & Edit, planId?: number): Promise<PlanRow> {
  await lockMoney(tx);
  const existing = planId === undefined ? undefined : await requirePlan(tx, planId);
  const terms = existing ? applyEdit<PlanTerms>(existing, edit) : edit;
  if ((existing?.is_vip ?? false) !== (terms.monthly_price_l === 0)) {
    throw invalid('VIP is free, and every other plan costs at least L$1 a month.', 'monthly_price_l');
  }
  if (terms.popular) await tx.db.update(plans).set({ popular: false });
  return theRow(
    existing
      ? await tx.db.update(plans).set(terms).where(eq(plans.id, existing.id)).returning()
      : await tx.db.insert(plans).values(terms).returning(),
  );
}

export function planRecord(plan: PlanRow): Plan {
  const tickets = `${plan.max_tickets === null ? 'Unlimited' : formatCount(plan.max_tickets)} tickets a month`;
  return {
    ...plan,
    price: plan.monthly_price_l,
    priceDisplay: lindens(plan.monthly_price_l),
    period: 'month',
    maxBrands: plan.max_brands,
    maxTickets: plan.max_tickets,
    features: [plural(plan.max_brands, 'brand'), tickets, ...plan.perks],
    cta: 'Start Free Trial',
  };
}

export function tierRecord(plan: PlanRow): Tier {
  return { ...plan, features: { ...plan, vip_tier: plan.is_vip } };
}
