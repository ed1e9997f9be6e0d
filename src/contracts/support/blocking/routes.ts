import { z } from 'zod';
import { done, integer, line, pageNumber, timestamp } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { customerParams } from '../customer-cards/routes.ts';
import { BLOCK_REASON_LIMIT } from './rules.ts';

const block = z.object({
  customer_uuid: z.string(),
  customer_avatar_name: z.string(),
  reason: z.string(),
  blocked_by_name: z.string().nullable(),
  blocked_at: timestamp,
});

export const blockingContracts = {
  'GET /brands/:brandId/blocks': {
    scope: 'manager',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['blocks'],
    summary: 'A page of the blocked avatars, latest first',
    query: z.object({ page: pageNumber, limit: integer(1, 100).default(25) }),
    response: z.object({ blocks: z.array(block), total: z.int(), page: z.int() }),
  },
  'POST /brands/:brandId/blocks': {
    scope: 'manager',
    apiKey: true,
    openThrough: 'expired',
    summary: 'Block an avatar, named by UUID or by name, from writing to the brand',
    body: z.object({
      customer_uuid: line('Avatar', LIMITS.avatarName),
      reason: line('Reason', BLOCK_REASON_LIMIT, { required: false }).default(''),
    }),
    status: 201,
    response: done,
  },
  'DELETE /brands/:brandId/blocks/:uuid': {
    scope: 'manager',
    apiKey: true,
    openThrough: 'expired',
    summary: 'Unblock an avatar',
    params: customerParams,
    response: done,
  },
} satisfies Contracts;
