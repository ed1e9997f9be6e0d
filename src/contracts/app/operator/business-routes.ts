import { z } from 'zod';
import { salesTerms } from '#contracts/billing/subscriptions/routes.ts';
import { ENTRY_KINDS } from '#contracts/billing/terms.ts';
import { amount } from '#contracts/billing/wallet/routes.ts';
import {
  done,
  id,
  integer,
  line,
  paging,
  previous,
  timestamp,
  unlessBlank,
} from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { holder } from './routes.ts';

const operator = { scope: 'operator' } as const;
const reading = { ...operator, outdatedBy: ['operator'] } as const;
const correcting = { ...operator, status: 201, idempotent: true, response: done } as const;
const reason = line('Reason', 200);

const takings = z.object({
  top_ups_l: z.int(),
  /** Plans bought and renewed, less what was reversed. */
  sales_l: z.int(),
});

export const overview = takings.extend({
  reversals_l: z.int(),
  repayments_l: z.int(),
  /** Given, less taken. */
  adjustments_l: z.int(),
  /** All that avatars and brands hold: top-ups and adjustments, less sales and repayments. */
  balances_l: z.int(),
  /** In UTC, ending today. */
  by_day: z.array(takings.extend({ date: z.iso.date() })),
  /** Subscriptions to a paid plan that have not ended. */
  paying: z.int(),
  trials: z.object({ started: z.int(), running: z.int(), converted: z.int() }),
  /** The plans and trials that end within 14 days or are in their grace: how many, and the first 25. */
  ending_count: z.int(),
  ending: z.array(
    z.object({
      brand_id: z.int(),
      brand_name: z.string(),
      owner_id: z.int(),
      owner_name: z.string(),
      /** Null is a trial. */
      plan_name: z.string().nullable(),
      ends_at: timestamp,
      is_in_grace: z.boolean(),
      price_l: z.int().nullable(),
      renewal: z.enum(['funded', 'short', 'off']),
    }),
  ),
});
export type Overview = z.input<typeof overview>;

export const payment = z.object({
  id: z.int(),
  created_at: timestamp,
  kind: z.enum(ENTRY_KINDS),
  amount_l: z.int(),
  description: z.string(),
  /** Whether the L$ left a balance for good. */
  is_debit: z.boolean(),
  /** Whose personal balance it touched, or else who spent the brand's. */
  avatar_uuid: z.string().nullable(),
  avatar_name: z.string().nullable(),
  brand_id: z.int().nullable(),
  brand_name: z.string().nullable(),
  /** The brand's owner, or else that avatar's account. */
  merchant_id: z.int().nullable(),
  is_reversed: z.boolean(),
  can_reverse: z.boolean(),
});
export type Payment = z.input<typeof payment>;

const day = unlessBlank(
  z.iso.date('Enter a date such as 2027-03-14').refine((date) => date >= '2000', 'Enter a date from 2000 on'),
);

const paymentFilter = z.object({
  search: line('Search', 200, { required: false }).default(''),
  kind: unlessBlank(z.enum(ENTRY_KINDS)),
  /** The first and the last day, in UTC. */
  from: day,
  to: day,
  merchant_id: unlessBlank(id),
});
export type PaymentFilter = z.output<typeof paymentFilter>;

export const merchant = z.object({
  id: z.int(),
  name: z.string(),
  uuid: z.string(),
  created_at: timestamp,
  last_seen_at: timestamp.nullable(),
  ban_reason: z.string().nullable(),
  /** Null with billing off. `sales_l` is for the brands that they own now, and `balance_l` their personal one. */
  money: takings.extend({ balance_l: z.int() }).nullable(),
});

export const businessContracts = {
  'GET /operator/overview': {
    ...reading,
    summary:
      'The takings since the desk began and for each recent day, trials converted, and plans about to end',
    query: z.object({ days: integer(1, 366).default(30) }),
    response: overview,
  },
  'GET /operator/payments': {
    ...reading,
    summary:
      "A page of the ledger, newest first. It is searched by a brand's name, #number or owner, an avatar, a receipt or an amount",
    query: paymentFilter.extend(paging.shape),
    response: z.object({ payments: z.array(payment), total: z.int(), pages: z.int() }),
  },
  'GET /operator/payments.csv': {
    ...operator,
    outdatedBy: [],
    summary: 'All the payments that the same filter finds, as CSV',
    query: paymentFilter,
  },
  'GET /operator/merchants/:merchantId': {
    ...reading,
    summary: 'An account and its takings. The lists of brands and of payments take its id as `merchant_id`',
    response: merchant,
  },
  'POST /operator/plans/confirm': {
    ...operator,
    summary: 'Start selling the plans at their present prices',
    response: done,
  },
  'PUT /operator/sales-terms': {
    ...operator,
    summary: "Change the trial's terms, the discounts and the terminal's pay buttons",
    body: salesTerms.extend({ previous }),
    response: done,
  },
  'POST /operator/payments/:paymentId/reversal': {
    ...correcting,
    summary:
      "Reverse a subscription's latest purchase: its L$ go back, and so does the time that they bought",
    body: z.object({ reason }),
  },
  'POST /operator/brands/:brandId/days': {
    ...correcting,
    summary: "Add free days to a brand's plan or trial",
    body: z.object({ days: integer(1, 366), reason }),
  },
  'POST /operator/repayments': {
    ...correcting,
    summary: 'Record L$ that were paid back in-world, which leave the balance',
    body: z.object({ holder, amount_l: amount, reason }),
  },
} satisfies Contracts;
