import { z } from 'zod';
import { done, flag, id, line, timestamp } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { formatCount } from '#contracts/platform/text.ts';
import { nestedTwin } from '#contracts/platform/twins.ts';
import {
  BALANCE_SOURCES,
  MAX_AMOUNT_L,
  PERIOD_MONTHS,
  PERIODS,
  STAGES,
  SUBSCRIPTION_STATUSES,
} from '../terms.ts';
import { amount } from '../wallet/routes.ts';
import { billedBrand } from './brand-routes.ts';

/** What the operator decides about a plan. */
export const planTerms = z.object({
  name: line('Name', 40),
  description: line('Description', 120, { required: false }),
  monthly_price_l: z
    .int()
    .min(0)
    .max(Math.floor(MAX_AMOUNT_L / PERIOD_MONTHS['1_year'])),
  max_brands: z.int().min(1).max(1000),
  /** In a calendar month. Null is no limit. */
  max_tickets: z.int().min(1).max(10_000_000).nullable(),
  /** Selling points, shown after the limits. */
  perks: z.array(line('Feature', 80)).max(10),
  popular: z.boolean(),
  /** A plan that is not offered takes no new subscribers. Those who have it keep it. */
  offered: z.boolean(),
});
export type PlanTerms = z.infer<typeof planTerms>;

const between = (min: number, max: number): z.ZodInt => {
  const message = `Enter a whole number from ${min} to ${formatCount(max)}`;
  return z.int(message).min(min, message).max(max, message);
};
const percentOff = between(0, 90);

/** What the operator decides about selling, apart from each plan. */
export const salesTerms = z.object({
  /** A trial that has begun keeps its days and its tickets. */
  trial_days: between(1, 365),
  trial_tickets: between(1, 100_000),
  discount_3_months: percentOff,
  discount_6_months: percentOff,
  discount_1_year: percentOff,
  /** The amounts that the terminal offers. A payer can always type another. */
  pay_buttons: z.array(amount).min(1, 'Give one to four amounts').max(4, 'Give one to four amounts'),
});
export type SalesTerms = z.infer<typeof salesTerms>;

const plan = z.object({
  id: z.int(),
  name: z.string(),
  price: z.int(),
  priceDisplay: z.string(),
  period: z.literal('month'),
  maxBrands: z.int(),
  maxTickets: z.int().nullable(),
  description: z.string(),
  features: z.array(z.string()),
  popular: z.boolean(),
  cta: z.string(),
});
export type Plan = z.infer<typeof plan>;

const tier = z.object({
  id: z.int(),
  name: z.string(),
  monthly_price_l: z.int(),
  features: z.object({ vip_tier: z.boolean(), max_brands: z.int(), max_tickets: z.int().nullable() }),
});
export type Tier = z.infer<typeof tier>;

const period = z.enum(PERIODS, `Payment period must be one of ${PERIODS.join(', ')}`);
const source = z.enum(BALANCE_SOURCES, 'Balance source must be personal or brand');
const choice = z.object({ tier_id: id, payment_period: z.enum([...PERIODS, 'vip']).default('1_month') });

export const subscriptionSummary = z.object({
  subscription_status: z.enum(SUBSCRIPTION_STATUSES),
  trial_status: z.enum(STAGES),
  is_vip: z.boolean(),
  tier_name: z.string().nullable(),
  /** The end of the trial or of the time paid for. Null if there is no end, or no subscription. */
  ends_at: timestamp.nullable(),
  days_remaining: z.int().nullable(),
});

export const subscriptionDetail = subscriptionSummary.extend({
  brand: billedBrand,
  current_tier: tier.nullable(),
  /** What a renewal buys: the period first bought, until the settings name another. */
  payment_period: period.nullable(),
  /** What the next auto-renewal would charge for each period. A rise counts only once its notice has run. */
  renewal_prices: z.record(period, z.int()).nullable(),
  brand_balance_l: z.int(),
  /** How many brands share the subscription. */
  brand_count: z.int(),
  /** All of them for the owner, and only this one for a co-owner. */
  covered_brands: z.array(z.object({ id: z.int(), name: z.string(), is_paying: z.boolean() })),
  /** The owner's other subscriptions that have room for this brand. */
  free_slots: z.array(
    z.object({ subscription_id: z.int(), tier_name: z.string(), ends_at: timestamp.nullable() }),
  ),
  can: z.object({ extend: z.boolean(), change: z.boolean(), renew: z.boolean() }),
  history: z.array(
    z.object({
      id: z.int(),
      kind: z.enum(['subscribe', 'extend', 'change', 'renewal', 'vip']),
      tier_name: z.string(),
      payment_period: z.enum([...PERIODS, 'vip']),
      amount_paid_l: z.int(),
      paid_until: timestamp.nullable(),
      is_reversed: z.boolean(),
      created_at: timestamp,
    }),
  ),
});
export type SubscriptionDetail = z.input<typeof subscriptionDetail>;

const quote = z.object({
  kind: z.enum(['subscribe', 'extend', 'change']),
  amount_l: z.int(),
  paid_until: timestamp,
  /** What is left of earlier payments, to the hundredth, and the days that it buys on the new plan. */
  credit_l: z.number(),
  credit_days: z.int(),
  /** The free days, of a trial or from the operator, that are kept when subscribing, or given up when changing plan. */
  trial_days: z.int(),
});
export type Quote = z.input<typeof quote>;

const changed = done.extend(subscriptionDetail.shape);

export const subscriptionContracts = {
  'GET /subscriptions/plans': {
    scope: 'public',
    outdatedBy: ['operator'],
    summary: 'The plans on sale',
    response: z.object({ plans: z.array(plan) }),
  },
  'GET /subscriptions/terms': {
    scope: 'public',
    outdatedBy: ['operator'],
    summary: "The trial's terms, the percentage off longer periods, and the terminal's pay buttons",
    response: salesTerms,
  },
  'GET /subscriptions/tiers': {
    scope: 'public',
    outdatedBy: ['operator'],
    summary: 'The plans on sale and the VIP tier, by their prices and limits',
    response: z.object({ tiers: z.array(tier) }),
  },
  'GET /brands/:brandId/subscription': {
    scope: 'representative',
    openThrough: 'hard_deleted',
    outdatedBy: ['billing'],
    summary: "How a brand's subscription stands, without any amount",
    response: subscriptionSummary.extend({ subscription: nestedTwin(subscriptionSummary) }),
  },
  'GET /subscriptions/:brandId': {
    scope: 'co-owner',
    openThrough: 'soft_deleted',
    outdatedBy: ['billing', 'wallet', 'brand', 'operator'],
    summary: "A brand's subscription, with its history",
    response: subscriptionDetail,
  },
  'GET /subscriptions/:brandId/quote': {
    scope: 'co-owner',
    openThrough: 'soft_deleted',
    outdatedBy: ['billing', 'operator'],
    summary: 'What buying a plan now would cost and give. It is refused as the purchase would be',
    query: choice,
    response: quote,
  },
  'POST /subscriptions/:brandId/subscribe': {
    scope: 'co-owner',
    needsTerms: true,
    openThrough: 'soft_deleted',
    summary: 'Buy a plan, or change to it. An amount_l that is not the price is 409',
    body: choice.extend({ amount_l: amount.optional(), balance_source: source.default('brand') }),
    idempotent: true,
    response: changed,
  },
  'POST /subscriptions/:brandId/extend': {
    scope: 'co-owner',
    needsTerms: true,
    openThrough: 'soft_deleted',
    summary: 'Buy more time on the current plan. An amount_l that is not the price is 409',
    body: z.object({
      payment_period: period,
      amount_l: amount.optional(),
      balance_source: source.default('personal'),
    }),
    idempotent: true,
    response: changed,
  },
  'PUT /subscriptions/:brandId/settings': {
    scope: 'co-owner',
    openThrough: 'soft_deleted',
    summary: 'Switch auto-renewal, and choose which covered brand pays for it',
    body: z.object({
      auto_renewal_enabled: flag,
      paying_brand_id: id.optional(),
      payment_period: period.optional(),
    }),
    response: changed,
  },
  'POST /subscriptions/:brandId/use-slot': {
    scope: 'owner',
    openThrough: 'soft_deleted',
    summary: "Put the brand in a free slot of one of the owner's subscriptions",
    body: z.object({ subscription_id: id }),
    response: changed,
  },
} satisfies Contracts;
