import { z } from 'zod';
import { pairedObject } from '#contracts/grid/devices/records.ts';
import { done } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';

export const setupProgress = z.object({
  kiosks: z.array(pairedObject),
  /** A relay can give the setup package. */
  has_package: z.boolean(),
  done: z.object({
    /** A kiosk holds a notecard that it can give. */
    notecards_named: z.boolean(),
    notecards_retrieved: z.boolean(),
    ticket: z.boolean(),
    /** The caller's own. */
    payment_hud: z.boolean(),
    customer_hud: z.boolean(),
  }),
  /** Whether the brand has each of these. */
  store: z.object({ sales: z.boolean(), delivery_box: z.boolean(), refund_box: z.boolean() }),
});
export type SetupProgress = z.input<typeof setupProgress>;

export const setupGuideContracts = {
  'GET /brands/:brandId/setup': {
    scope: 'co-owner',
    openThrough: 'expired',
    outdatedBy: ['kiosks', 'templates', 'ticket', 'sales', 'boxes'],
    summary: "A brand's kiosks, and which steps of its setup are done",
    response: setupProgress,
  },
  'POST /brands/:brandId/test-ticket': {
    scope: 'co-owner',
    summary: 'Open a ticket with the caller as its customer',
    status: 201,
    idempotent: true,
    response: done.extend({ ticket_id: z.int() }),
  },
  'POST /package/deliver': {
    scope: 'user',
    summary: "Have the relay give the caller the setup package. A userUuid, if given, must be the caller's",
    body: z.object({ userUuid: z.string('userUuid must be text').trim().toLowerCase().optional() }),
    response: done,
  },
} satisfies Contracts;
