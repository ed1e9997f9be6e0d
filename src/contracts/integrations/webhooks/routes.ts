import { z } from 'zod';
import { done, flag, line, paging, timestamp } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import {
  DELIVERED_EVENTS,
  DELIVERY_STATES,
  WEBHOOK_EVENTS,
  WEBHOOK_KINDS,
  WEBHOOK_LIMITS,
} from './events.ts';

export const webhook = z.object({
  id: z.int(),
  kind: z.enum(WEBHOOK_KINDS),
  name: z.string(),
  /** The rest of an address is often a secret, so it is never shown again. */
  host: z.string(),
  events: z.array(z.enum(WEBHOOK_EVENTS)),
  enabled: z.boolean(),
  /** Why the desk switched it off. */
  off_reason: z.string().nullable(),
  /** How the latest delivery that is over ended. */
  last_outcome: z.enum(DELIVERY_STATES).nullable(),
  created_at: timestamp,
});
export type Webhook = z.input<typeof webhook>;

export const delivery = z.object({
  id: z.int(),
  message_id: z.string(),
  event: z.enum(DELIVERED_EVENTS),
  ticket_id: z.int().nullable(),
  state: z.enum(DELIVERY_STATES),
  attempts: z.int(),
  response_status: z.int().nullable(),
  problem: z.string().nullable(),
  next_attempt_at: timestamp.nullable(),
  created_at: timestamp,
});
export type Delivery = z.input<typeof delivery>;

const settings = z.object({
  name: line('Name', WEBHOOK_LIMITS.name),
  url: line('Address', WEBHOOK_LIMITS.url),
  events: z
    .array(z.enum(WEBHOOK_EVENTS))
    .min(1, 'Choose at least one event')
    .transform((chosen) => WEBHOOK_EVENTS.filter((event) => chosen.includes(event))),
});

const newWebhook = settings.extend({ kind: z.enum(WEBHOOK_KINDS) });
export type NewWebhook = z.output<typeof newWebhook>;

const webhookChanges = settings
  .extend({ enabled: flag })
  .partial()
  .refine((fields) => Object.keys(fields).length > 0, 'Send a name, a url, events or enabled.');
export type WebhookChanges = z.output<typeof webhookChanges>;

export const webhookContracts = {
  'GET /brands/:brandId/webhooks': {
    scope: 'co-owner',
    openThrough: 'expired',
    outdatedBy: ['webhooks'],
    summary: "A brand's Discord alerts and signed webhooks",
    response: z.object({ webhooks: z.array(webhook) }),
  },
  'POST /brands/:brandId/webhooks': {
    scope: 'co-owner',
    summary: 'Add a Discord alert or a signed webhook. The signing secret is shown only here',
    body: newWebhook,
    status: 201,
    idempotent: true,
    response: done.extend({ webhook, secret: z.string().nullable() }),
  },
  'PATCH /brands/:brandId/webhooks/:webhookId': {
    scope: 'co-owner',
    summary: 'Change a webhook, or switch it on or off',
    body: webhookChanges,
    response: done.extend({ webhook }),
  },
  'DELETE /brands/:brandId/webhooks/:webhookId': {
    scope: 'co-owner',
    openThrough: 'expired',
    summary: 'Delete a webhook and its log',
    response: done,
  },
  'POST /brands/:brandId/webhooks/:webhookId/regenerate-secret': {
    scope: 'co-owner',
    openThrough: 'expired',
    summary: "Replace a signed webhook's secret",
    idempotent: true,
    response: done.extend({ secret: z.string() }),
  },
  'POST /brands/:brandId/webhooks/:webhookId/test': {
    scope: 'co-owner',
    summary: 'Send a test message. Its outcome appears in the delivery log',
    status: 201,
    response: done.extend({ delivery }),
  },
  'GET /brands/:brandId/webhooks/:webhookId/deliveries': {
    scope: 'co-owner',
    openThrough: 'expired',
    outdatedBy: ['webhooks'],
    summary: "A webhook's delivery log, newest first",
    query: paging,
    response: z.object({ deliveries: z.array(delivery), page: z.int(), pages: z.int() }),
  },
  'POST /brands/:brandId/webhooks/:webhookId/deliveries/:deliveryId/retry': {
    scope: 'co-owner',
    summary: 'Try a failed delivery again',
    response: done.extend({ delivery }),
  },
} satisfies Contracts;
