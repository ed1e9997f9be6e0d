import { z } from 'zod';
import { BOX_KINDS } from '#contracts/grid/devices/kinds.ts';
import { done, integer, timestamp } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { DEFAULT_CEILINGS, MAX_CEILING } from './rules.ts';

export const box = z.object({
  id: z.int(),
  kind: z.enum(BOX_KINDS),
  owner_uuid: z.string(),
  /** Null unless the desk knows that avatar. */
  owner_name: z.string().nullable(),
  region: z.string(),
  slurl: z.string().nullable(),
  online: z.boolean(),
  last_seen_at: timestamp,
});
export type Box = z.input<typeof box>;

export const ceiling = integer(1, MAX_CEILING);

export const boxContracts = {
  'POST /brands/:brandId/pairing-codes': {
    scope: 'manager',
    summary:
      "A script that pairs one box within a day, or the command that starts the store's avatar. Only a delivery box needs no co-owner",
    body: z.object({
      kind: z.enum(['delivery_box', 'refund_box', 'store_avatar']),
      max_refund_l: ceiling.default(DEFAULT_CEILINGS.max_refund_l),
      max_daily_l: ceiling.default(DEFAULT_CEILINGS.max_daily_l),
    }),
    status: 201,
    response: z.object({ code: z.string(), name: z.string(), script: z.string() }),
  },
  'GET /brands/:brandId/boxes': {
    scope: 'manager',
    openThrough: 'expired',
    outdatedBy: ['boxes'],
    summary: "The brand's delivery boxes and refund boxes",
    response: z.object({ boxes: z.array(box) }),
  },
  'DELETE /brands/:brandId/boxes/:boxId': {
    scope: 'manager',
    openThrough: 'expired',
    summary: "Revoke a box's key. A refund box needs a co-owner",
    response: done,
  },
} satisfies Contracts;
