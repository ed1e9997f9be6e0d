import { z } from 'zod';
import { isSlurl } from '#contracts/brands/profile/rules.ts';
import { done, flag, id, line, previous } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { insightPeriod } from '#contracts/support/insights/routes.ts';
import { PRODUCT_LIMITS } from '../products/rules.ts';
import { listing } from '../sales/routes.ts';
import {
  boxItem,
  commerceSettings,
  customerRedelivery,
  itemMatch,
  redelivery,
  selfServicePurchase,
} from './records.ts';
import { REDELIVERY_LIMITS } from './rules.ts';

const itemName = z.string().min(1).max(REDELIVERY_LIMITS.itemName);

const newRedelivery = z
  .object({
    purchase_id: id.optional(),
    product_id: id.optional(),
    item_name: itemName.optional(),
    send_now: z.boolean().default(false).meta({ description: 'Do not wait until the recipient is online' }),
  })
  .refine(
    ({ purchase_id, product_id, item_name }) =>
      [purchase_id, product_id, item_name].filter(Boolean).length === 1,
    'Send one of purchase_id, product_id and item_name.',
  );
export type NewRedelivery = z.output<typeof newRedelivery>;

const settingsChanges = z.object({
  self_service_enabled: z.boolean().optional(),
  redelivery_url: line('Redelivery link', REDELIVERY_LIMITS.url, { required: false })
    .refine(
      (url) => url === '' || isSlurl(url),
      'The link must start with https://, http:// or secondlife://',
    )
    .optional(),
  previous,
});
export type SettingsChanges = z.output<typeof settingsChanges>;

const matches = z
  .array(z.object({ product_id: id, item_name: itemName.nullable() }))
  .min(1, 'Choose at least one product')
  .max(PRODUCT_LIMITS.atOnce);
export type NewMatches = z.output<typeof matches>;

const matchListing = listing.extend({ unmatched: flag.default(false) });
export type MatchListing = z.output<typeof matchListing>;

const acted = done.extend({ redelivery });

export const redeliveryContracts = {
  'GET /brands/:brandId/tickets/:ticketId/redeliveries': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['ticket', 'boxes'],
    summary: "A ticket's redeliveries, and the latest that its customer asked for on the portal",
    response: z.object({
      redeliveries: z.array(redelivery),
      has_box: z.boolean(),
      is_box_online: z.boolean(),
    }),
  },
  'POST /brands/:brandId/tickets/:ticketId/redeliveries': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    summary:
      'Offer a purchase to its recipient again. A manager can instead send the customer any product or item',
    body: newRedelivery,
    status: 201,
    idempotent: true,
    response: acted,
  },
  'POST /brands/:brandId/tickets/:ticketId/redeliveries/:redeliveryId/send-now': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    summary: 'Stop waiting for the recipient to come online',
    response: acted,
  },
  'POST /brands/:brandId/tickets/:ticketId/redeliveries/:redeliveryId/cancel': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    summary: 'Cancel a redelivery that is still waiting',
    response: acted,
  },
  'GET /brands/:brandId/box-items': {
    scope: 'manager',
    openThrough: 'expired',
    outdatedBy: ['boxes'],
    summary: "What the brand's delivery boxes hold",
    response: z.object({
      items: z.array(boxItem),
      /** How many items each box holds, and how many of those it has reported. */
      boxes: z.array(z.object({ id: z.int(), total: z.int(), reported: z.int() })),
    }),
  },
  'GET /brands/:brandId/item-matches': {
    scope: 'manager',
    openThrough: 'expired',
    outdatedBy: ['boxes', 'products'],
    summary: 'A page of products, each with the item that redelivers it',
    query: matchListing,
    response: z.object({ matches: z.array(itemMatch), total: z.int(), unmatched: z.int() }),
  },
  'PUT /brands/:brandId/item-matches': {
    scope: 'manager',
    summary: 'Choose the item for each of these products. With null, a product goes by its name again',
    body: z.object({ matches }),
    response: done,
  },
  'GET /brands/:brandId/commerce-settings': {
    scope: 'manager',
    openThrough: 'expired',
    outdatedBy: ['boxes'],
    summary: "Whether customers can redeliver by themselves, and the brand's own redelivery link",
    response: commerceSettings,
  },
  'PATCH /brands/:brandId/commerce-settings': {
    scope: 'manager',
    summary: "Switch self-service redelivery, or set the brand's own redelivery link",
    body: settingsChanges,
    response: done.extend(commerceSettings.shape),
  },
  'GET /brands/:brandId/self-service': {
    scope: 'public',
    translated: true,
    outdatedBy: ['boxes'],
    summary: 'Whether customers can redeliver their purchases on the portal',
    response: z.object({ enabled: z.boolean() }),
  },
  'GET /brands/:brandId/customer-redeliveries': {
    scope: 'customer',
    outdatedBy: ['ticket', 'sales'],
    summary: "A page of the customer's purchases, with whether each can be redelivered",
    query: listing,
    response: z.object({
      purchases: z.array(selfServicePurchase),
      has_more: z.boolean(),
      redelivery_url: z.string(),
    }),
  },
  'POST /brands/:brandId/customer-purchases/:purchaseId/redeliver': {
    scope: 'customer',
    summary: `Offer a purchase to its recipient again, at most ${REDELIVERY_LIMITS.selfServicePerDay} times a day`,
    status: 201,
    idempotent: true,
    response: done.extend({ redelivery: customerRedelivery }),
  },
  'GET /brands/:brandId/insights/redeliveries': {
    scope: 'manager',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['boxes'],
    summary:
      'How many redeliveries were offered in a period, and how many of them customers asked for by themselves',
    query: insightPeriod,
    response: z.object({ self_service: z.int(), self_service_customers: z.int(), by_team: z.int() }),
  },
} satisfies Contracts;
