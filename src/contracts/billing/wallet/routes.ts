import { z } from 'zod';
import { done, id, integer, line, timestamp, unlessBlank } from '#contracts/platform/fields.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { twinOf } from '#contracts/platform/twins.ts';
import { MAX_AMOUNT_L, TRANSACTION_STATUSES, TRANSACTION_TYPES } from '../terms.ts';

const INVALID_AMOUNT = `Please enter a valid amount: whole L$, from L$1 to ${lindens(MAX_AMOUNT_L)}`;
export const amount = z.int(INVALID_AMOUNT).min(1, INVALID_AMOUNT).max(MAX_AMOUNT_L, INVALID_AMOUNT);

export const transaction = z.object({
  id: z.int(),
  transaction_type: z.enum(TRANSACTION_TYPES),
  payment_type: z
    .enum(['topup', 'subscription', 'renewal', 'adjustment', 'reversal', 'repayment'])
    .nullable(),
  transfer_type: z.enum(['personal_to_brand', 'brand_to_personal']).nullable(),
  description: z.string(),
  brand_name: z.string().nullable(),
  amount_l: z.int(),
  /** What it did to the caller's own balance: nothing, if it touched only a brand's. */
  change_l: z.int(),
  /** Always `completed`, as L$ move at once or not at all. */
  status: z.enum(TRANSACTION_STATUSES),
  created_at: timestamp,
});
export type Transaction = z.input<typeof transaction>;

export const historyQuery = z.object({
  search: line('Search', 200, { required: false }).default(''),
  type: unlessBlank(z.enum([...TRANSACTION_TYPES, 'all'])),
  status: unlessBlank(z.enum([...TRANSACTION_STATUSES, 'all'])),
  limit: integer(1, 100).default(10),
  offset: integer(0).default(0),
});

export const transferRequest = z.object({
  brand_id: id,
  amount_l: amount,
  direction: z.enum(['to_brand', 'to_personal'], 'Direction must be to_brand or to_personal'),
});

export const walletContracts = {
  'GET /wallet/balance': {
    scope: 'user',
    outdatedBy: ['wallet', 'brand', 'access'],
    summary: "The caller's balance, and those of the brands that they own",
    response: z.object({
      balance_l: twinOf('personal_balance_l', z.int()),
      personal_balance_l: z.int(),
      brands: z.array(z.object({ id: z.int(), name: z.string(), balance_l: z.int() })),
    }),
  },
  'GET /wallet/current-pin': {
    scope: 'user',
    outdatedBy: ['wallet'],
    summary: 'The PIN that the real terminal tells the caller, and where that stands',
    response: z.object({
      pin: z.string(),
      terminal: z.object({ region: z.string(), slurl: z.string(), online: z.boolean() }).nullable(),
    }),
  },
  'GET /wallet/transaction-history': {
    scope: 'user',
    outdatedBy: ['wallet', 'access'],
    summary: "A page of the caller's transactions and those of the brands that they own, newest first",
    query: historyQuery,
    response: z.object({
      transactions: z.array(transaction),
      pagination: z.object({ total: z.int(), limit: z.int(), offset: z.int(), hasMore: z.boolean() }),
    }),
  },
  'POST /wallet/transfer': {
    scope: 'user',
    summary:
      "Move L$ between the caller's balance and a brand's. A co-owner pays in; only the owner withdraws",
    body: transferRequest,
    idempotent: true,
    response: done.extend({ personal_balance_l: z.int(), brand_balance_l: z.int() }),
  },
  'POST /wallet/hud-script': {
    scope: 'user',
    summary:
      "The payment HUD's script, ready to paste, with a code that pairs it once for the caller's avatar",
    status: 201,
    response: z.object({ name: z.string(), script: z.string(), code: z.string() }),
  },
} satisfies Contracts;
