import { z } from 'zod';
import { done, id, integer, line, pageNumber, timestamp } from '#contracts/platform/fields.ts';
import { ROLES } from '#contracts/platform/roles.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { box } from '../boxes/routes.ts';
import { MAX_CEILING } from '../boxes/rules.ts';
import { BOX_STATES, REFUND_METHODS, REFUND_STATUSES } from './rules.ts';

export const refund = z.object({
  id: z.guid(),
  status: z.enum(REFUND_STATUSES),
  method: z.enum(REFUND_METHODS),
  amount_l: z.int(),
  ticket_id: z.int().nullable(),
  /** These three are null for a refund that a restore brought back without its sale. */
  purchase_id: z.int().nullable(),
  product_name: z.string().nullable(),
  payer_name: z.string().nullable(),
  requested_by_name: z.string().nullable(),
  decided_by_name: z.string().nullable(),
  /** Second Life's, as in the transaction history. */
  transaction_id: z.string().nullable(),
  /** Why it failed, is unknown or still waits. */
  explanation: z.string().nullable(),
  created_at: timestamp,
});
export type Refund = z.input<typeof refund>;

export const refundBox = box.extend({
  state: z.enum(BOX_STATES),
  max_refund_l: z.int(),
  max_daily_l: z.int(),
  left_today_l: z.int(),
  /** False until the desk has heard all that the box has paid, as after a restore. */
  is_caught_up: z.boolean(),
});
export type RefundBox = z.input<typeof refundBox>;

const newRefund = z.object({
  purchase_id: id,
  amount_l: integer(1),
  method: z.enum(REFUND_METHODS).default('box'),
  /** For an owner or co-owner: approve it in the same step. */
  approve: z.boolean().default(false),
});
export type NewRefund = z.output<typeof newRefund>;

const settling = z.object({
  /** The first two are for an unknown outcome, the others for a refund that still waits. */
  outcome: z.enum(['paid', 'not_paid', 'by_hand', 'store_credit']),
  transaction_id: line('Transaction id', 64, { required: false }).optional(),
});
export type Settling = z.output<typeof settling>;

const one = done.extend({ refund });
const params = z.object({ brandId: id, refund: z.guid().toLowerCase() });

export const refundContracts = {
  'POST /brands/:brandId/tickets/:ticketId/refunds': {
    scope: 'representative',
    idempotent: true,
    summary: "Ask for a refund to a purchase's payer. Within the member's limit it needs no approval",
    body: newRefund,
    status: 201,
    response: one,
  },
  'GET /brands/:brandId/tickets/:ticketId/refunds': {
    scope: 'representative',
    openThrough: 'expired',
    outdatedBy: ['refunds', 'boxes'],
    summary: "A ticket's refunds, and what the member may refund",
    response: z.object({
      refunds: z.array(refund),
      may_approve: z.boolean(),
      /** What is left of the member's limit for 24 hours. */
      allowance_l: z.int(),
      has_box: z.boolean(),
    }),
  },
  'GET /brands/:brandId/refunds': {
    scope: 'co-owner',
    openThrough: 'expired',
    outdatedBy: ['refunds', 'boxes'],
    summary: "A page of the brand's refunds, latest first",
    query: z.object({
      show: z.enum(['all', 'requested', 'unknown']).default('all'),
      page: pageNumber,
    }),
    response: z.object({ refunds: z.array(refund), total: z.int(), page: z.int() }),
  },
  'POST /brands/:brandId/refunds/:refund/approve': {
    scope: 'co-owner',
    summary: 'Approve a refund',
    params,
    response: one,
  },
  'POST /brands/:brandId/refunds/:refund/decline': {
    scope: 'co-owner',
    openThrough: 'expired',
    summary: 'Decline a refund that no box has been given',
    params,
    response: one,
  },
  'POST /brands/:brandId/refunds/:refund/settle': {
    scope: 'co-owner',
    openThrough: 'expired',
    summary: 'Say how an unknown outcome ended, or that a waiting refund was paid in another way',
    params,
    body: settling,
    response: one,
  },
  'GET /brands/:brandId/refund-settings': {
    scope: 'co-owner',
    openThrough: 'expired',
    outdatedBy: ['refunds', 'boxes', 'brand'],
    summary: "The refund boxes with their ceilings, and the members' limits",
    response: z.object({
      boxes: z.array(refundBox),
      limits: z.array(
        z.object({ user_id: z.int(), name: z.string(), role: z.enum(ROLES), limit_l: z.int() }),
      ),
    }),
  },
  'PUT /brands/:brandId/members/:userId/refund-limit': {
    scope: 'co-owner',
    summary: 'Set how much a member may refund in 24 hours without approval',
    body: z.object({ limit_l: integer(0, MAX_CEILING) }),
    response: done,
  },
} satisfies Contracts;
