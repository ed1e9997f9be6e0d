import { z } from 'zod';
import { pairedObject } from '#contracts/grid/devices/records.ts';
import type { Contracts } from '#contracts/platform/route.ts';

export const attention = z.object({
  /** Of the tickets in Needs reply that the caller can see. */
  overdue: z.int(),
  /** For an owner or co-owner, who can act on it. */
  office: z
    .object({
      refunds_to_approve: z.int(),
      offline: z.array(pairedObject.pick({ id: true, kind: true, region: true, last_seen_at: true })),
      /** No IM or login code is sent without it. */
      is_relay_online: z.boolean(),
      /** The brand has a kiosk, and has had a ticket. */
      is_set_up: z.boolean(),
    })
    .optional(),
});
export type Attention = z.input<typeof attention>;

export const dashboardContracts = {
  'GET /brands/:brandId/attention': {
    scope: 'representative',
    openThrough: 'expired',
    outdatedBy: ['ticket', 'brand', 'refunds', 'kiosks', 'boxes'],
    summary: 'What needs attention now: overdue tickets, refunds to approve and objects that are offline',
    response: attention,
  },
} satisfies Contracts;
