import { z } from 'zod';
import { done, id, line, paging, timestamp } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { WEBHOOK_LIMITS } from '../webhooks/events.ts';
import { SOURCE_KINDS, SOURCE_LIMITS } from './rules.ts';

const kind = z.enum(SOURCE_KINDS);

const salesSource = z.object({
  kind,
  /** What the merchant gives the source. */
  url: z.string(),
  has_salt: z.boolean(),
  /** When a notice last came with the right hash. */
  last_heard_at: timestamp.nullable(),
  /** Since the salt was last set. */
  wrong_hashes: z.int(),
  latest_product: z.string().nullable(),
  forward_url: z.string().nullable(),
  /** Why the latest notice could not be passed on. */
  forward_problem: z.string().nullable(),
});
export type SalesSource = z.input<typeof salesSource>;

const sourceChanges = z.object({
  salt: line('Salt', SOURCE_LIMITS.salt).optional(),
  /** For the Marketplace. Null or blank stops it. */
  forward_url: line('Address', WEBHOOK_LIMITS.url, { required: false }).nullable().optional(),
});
export type SourceChanges = z.output<typeof sourceChanges>;

const unreadNotice = z.object({
  id: z.int(),
  kind,
  raw: z.string(),
  problem: z.string().nullable(),
  received_at: timestamp,
});

const params = z.object({ brandId: id, kind });

export const salesSourceContracts = {
  'GET /brands/:brandId/sales-sources': {
    scope: 'co-owner',
    openThrough: 'expired',
    outdatedBy: ['sales'],
    summary: 'The connected sources of sales, and when each last spoke',
    response: z.object({ sources: z.array(salesSource) }),
  },
  'PUT /brands/:brandId/sales-sources/:kind': {
    scope: 'co-owner',
    summary:
      'Connect a source, or set its salt. Its address stays the same, and comes before there is a salt',
    params,
    body: sourceChanges,
    response: done.extend({ url: z.string() }),
  },
  'DELETE /brands/:brandId/sales-sources/:kind': {
    scope: 'co-owner',
    openThrough: 'expired',
    summary: 'Disconnect a source. Its address stops working, and its sales stay',
    params,
    response: done,
  },
  'GET /brands/:brandId/unread-notices': {
    scope: 'co-owner',
    openThrough: 'expired',
    outdatedBy: ['sales'],
    summary: 'A page of the genuine notices that could not be read, latest first',
    query: paging,
    response: z.object({ notices: z.array(unreadNotice), total: z.int() }),
  },
  'DELETE /brands/:brandId/unread-notices/:noticeId': {
    scope: 'co-owner',
    summary: 'Delete a notice that could not be read',
    response: done,
  },
  'GET /sale-notices/:token': {
    scope: 'public',
    outdatedBy: [],
    signed: true,
    summary: "The Marketplace's notice of a sale, signed in X-ANS-Verify-Hash",
  },
  'POST /sale-notices/:token': {
    scope: 'public',
    signed: true,
    summary: "CasperVend's notice of a sale, signed in X-Casper-Webhook-Verify-Hash",
  },
} satisfies Contracts;
