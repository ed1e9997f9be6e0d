import { z } from 'zod';
import { done, id, integer, line, pageNumber } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { insightPeriod } from '#contracts/support/insights/routes.ts';
import { PRODUCT_LIMITS } from '../products/rules.ts';
import { customerPurchase, purchase, ticketPurchases } from './records.ts';
import { SALE_LIMITS } from './rules.ts';

const avatarUuid = (field: string): z.ZodType<string, string> =>
  z.guid(`${field} must be an avatar's UUID`).toLowerCase();

const newSale = z.object({
  external_id: z.union(
    [z.int().transform(String), line('external_id', SALE_LIMITS.id)],
    'external_id is required',
  ),
  product_name: line('product_name', PRODUCT_LIMITS.name),
  price_l: integer(0, SALE_LIMITS.price),
  payer_uuid: avatarUuid('payer_uuid'),
  payer_name: line('payer_name', SALE_LIMITS.avatarName),
  recipient_uuid: avatarUuid('recipient_uuid').nullish(),
  recipient_name: line('recipient_name', SALE_LIMITS.avatarName).nullish(),
  sold_at: z.iso
    .datetime({ offset: true, error: 'sold_at must be an ISO 8601 time with its zone' })
    .nullish(),
});
export type NewSale = z.output<typeof newSale>;

export const listing = z.object({
  search: line('Search', PRODUCT_LIMITS.name, { required: false }).default(''),
  page: pageNumber,
});
export type Listing = z.output<typeof listing>;

const ticketLink = z
  .object({ purchase_id: id.nullable().optional(), product_id: id.nullable().optional() })
  .refine((fields) => Object.keys(fields).length > 0, 'Send a purchase_id or a product_id.');
export type TicketLink = z.output<typeof ticketLink>;

const counted = { sales: z.int(), tickets: z.int(), tickets_per_100_sales: z.number().nullable() };

const productInsights = z.object({
  /** Those with a ticket in the period, most tickets first. A group counts as one. */
  by_product: z.array(z.object({ name: z.string(), is_group: z.boolean(), ...counted })),
  totals: z.object(counted),
});
export type ProductInsights = z.infer<typeof productInsights>;

export const saleContracts = {
  'POST /brands/:brandId/sales': {
    scope: 'manager',
    apiKey: true,
    openThrough: 'expired',
    summary: 'Record a sale. Sent again with the same external_id, it is recorded once',
    body: newSale,
    status: 201,
    response: done.extend({ purchase }),
  },
  'GET /brands/:brandId/tickets/:ticketId/purchases': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['ticket', 'sales', 'products'],
    summary: "A page of the purchases of a ticket's customer",
    query: listing,
    response: ticketPurchases,
  },
  'PUT /brands/:brandId/tickets/:ticketId/purchase': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    summary: 'Say which purchase a ticket is about, or only which product. Null says neither',
    body: ticketLink,
    response: done,
  },
  'GET /brands/:brandId/customer-purchases': {
    scope: 'customer',
    openThrough: 'expired',
    openToBlocked: true,
    outdatedBy: ['ticket', 'sales'],
    summary: 'A page of what the customer paid for or was given, latest first',
    query: listing,
    response: z.object({ purchases: z.array(customerPurchase), has_more: z.boolean() }),
  },
  'GET /brands/:brandId/insights/products': {
    scope: 'manager',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['products'],
    summary: 'Tickets per 100 sales, by product',
    query: insightPeriod,
    response: productInsights,
  },
} satisfies Contracts;
