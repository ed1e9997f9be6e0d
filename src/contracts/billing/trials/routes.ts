import { z } from 'zod';
import { timestamp } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { nestedTwin } from '#contracts/platform/twins.ts';
import { STAGES, SUBSCRIPTION_STATUSES } from '../terms.ts';

/** A date is null where it will never come, as on a VIP plan. */
const trialInfo = z.object({
  trial_status: z.enum(STAGES),
  subscription_status: z.enum(SUBSCRIPTION_STATUSES),
  /** The end of the trial, or of the time paid for. */
  trial_ends_at: timestamp.nullable(),
  grace_period_until: timestamp.nullable(),
  hidden_at: timestamp.nullable(),
  purge_at: timestamp.nullable(),
  days_remaining: z.int().nullable(),
  grace_days_remaining: z.int().nullable(),
});

const trialStatus = trialInfo.extend({
  isTrial: z.boolean(),
  isExpired: z.boolean(),
  /** Auto-renewal is on, and its balance is enough. */
  will_renew: z.boolean(),
  trialInfo: nestedTwin(trialInfo),
});
export type TrialStatus = z.input<typeof trialStatus>;

const usage = z.object({ ticketsUsed: z.int(), brandsCreated: z.int() });

const limitations = z.object({
  isTrial: z.boolean(),
  /** Null is no limit. */
  limitations: z.object({ maxTickets: z.int().nullable(), maxBrands: z.int().nullable() }),
  /** Of all the brands that share the subscription. */
  usage,
  /** When the tickets used start again from none. A trial's never do. */
  resets_at: timestamp.nullable(),
  canCreateTickets: z.boolean(),
  customersCanCreateTickets: z.boolean(),
  canAddTeamMembers: z.boolean(),
});
export type Limitations = z.input<typeof limitations>;

export const trialContracts = {
  'GET /trials/brand/:brandId/status': {
    scope: 'representative',
    openThrough: 'hard_deleted',
    outdatedBy: ['wallet', 'billing'],
    summary: 'Where a brand is in its life cycle, and when each later stage begins',
    response: trialStatus,
  },
  'GET /trials/brand/:brandId/limitations': {
    scope: 'representative',
    openThrough: 'hard_deleted',
    outdatedBy: ['billing', 'ticket', 'team', 'brand'],
    summary: "A brand's limits, and how much of them is used",
    response: limitations,
  },
  'GET /trials/user/stats': {
    scope: 'user',
    outdatedBy: ['billing', 'brand', 'access'],
    summary: "What the caller's own brands use, and whether they have had their trial",
    response: z.object({ stats: usage, trialBrandsCount: z.int(), trialUsed: z.boolean() }),
  },
  'GET /trials/user/can-create': {
    scope: 'user',
    outdatedBy: ['billing', 'brand', 'access'],
    summary: 'Whether the caller can create a brand, and what would cover it',
    response: z.object({
      canCreate: z.boolean(),
      reason: z.string().nullable(),
      cover: z.enum(['slot', 'trial', 'none']).nullable(),
    }),
  },
} satisfies Contracts;
