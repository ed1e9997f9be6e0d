import { LAPSED_STAGES } from '#contracts/platform/route.ts';

/** A trial is only for the brand that it began with. */
export const TRIAL_BRANDS = 1;

/** Auto-renewal charges a raised price only this long after the owner was told of it. */
export const PRICE_NOTICE_DAYS = 14;

/** Days from the end of a trial or plan. */
export const LAPSE_DAYS = { grace: 7, hidden: 37, purged: 127, purgedIfEverPaid: 402 } as const;
/** How long the operator can bring back a brand that its owner deleted. */
export const RESTORE_DAYS = 30;

export const MAX_AMOUNT_L = 10_000_000;

export const PERIODS = ['1_month', '3_months', '6_months', '1_year'] as const;
export type Period = (typeof PERIODS)[number];
export const PERIOD_MONTHS: Record<Period, number> = {
  '1_month': 1,
  '3_months': 3,
  '6_months': 6,
  '1_year': 12,
};

export const periodLabel = (period: Period): string => period.replace('_', ' ');

/** The percentage off each longer period. */
export type Discounts = Record<`discount_${Exclude<Period, '1_month'>}`, number>;

export const discountOn = (discounts: Discounts, period: Period): number =>
  period === '1_month' ? 0 : discounts[`discount_${period}`];

/** What a period of a plan costs today, in whole L$. */
export function listPrice(plan: { monthly_price_l: number }, period: Period, discounts: Discounts): number {
  const full = plan.monthly_price_l * PERIOD_MONTHS[period];
  return Math.max(1, Math.round((full * (100 - discountOn(discounts, period))) / 100));
}

export const ENTRY_KINDS = [
  'topup',
  'personal_to_brand',
  'brand_to_personal',
  'subscription',
  'renewal',
  'adjustment',
  'reversal',
  'repayment',
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export const BALANCE_SOURCES = ['personal', 'brand'] as const;
export type BalanceSource = (typeof BALANCE_SOURCES)[number];

export const SUBSCRIPTION_STATUSES = ['trial', 'active', 'grace_period', 'expired', 'none'] as const;
export type SubscriptionStatus = (typeof SUBSCRIPTION_STATUSES)[number];

/** Where a brand is in its life, on a trial or a plan alike. The API calls it `trial_status`. */
export const STAGES = ['active', 'grace_period', ...LAPSED_STAGES] as const;
export type Stage = (typeof STAGES)[number];

/** A brand's `status`: its stage, in terms of what can be done with it. */
export const BRAND_STATUS = {
  active: 'active',
  grace_period: 'active',
  expired: 'suspended',
  soft_deleted: 'hidden',
  hard_deleted: 'deleted',
} as const satisfies Record<Stage, string>;

/** Whether everything works. */
export const isRunning = (stage: Stage): boolean => stage === 'active' || stage === 'grace_period';

export const TRANSACTION_TYPES = ['payment', 'transfer'] as const;
export const TRANSACTION_STATUSES = ['completed', 'pending', 'failed', 'expired'] as const;
