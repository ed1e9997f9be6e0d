import { z } from 'zod';
import { timestamp } from '#contracts/platform/fields.ts';
import { productName } from '../products/routes.ts';
import { SALE_SOURCES } from './rules.ts';

const shared = {
  id: z.int(),
  product: productName,
  /** The way by which the desk first heard of it. */
  source: z.enum(SALE_SOURCES),
  sold_at: timestamp,
  payer_name: z.string(),
  recipient_name: z.string(),
  is_gift: z.boolean(),
  /** The recipient has the same product from another sale, and both were paid for. */
  is_duplicate: z.boolean(),
  /** It was free, or has the word "demo" in its name. */
  is_demo: z.boolean(),
};

/** A sale, as the team sees it. */
export const purchase = z.object({
  ...shared,
  price_l: z.int(),
  /** Paid back, or promised and not known to have failed. */
  refunded_l: z.int(),
  /** The order or transaction id that its source gave it. */
  reference: z.string().nullable(),
});
export type Purchase = z.input<typeof purchase>;

/** The amounts and the reference are null for a gift to the customer. */
export const customerPurchase = z.object({
  ...shared,
  price_l: z.int().nullable(),
  refunded_l: z.int().nullable(),
  reference: z.string().nullable(),
  /** False for a gift that the customer gave. */
  is_recipient: z.boolean(),
  /** The product's known issue, if it has one. */
  notice: z.string(),
});
export type CustomerPurchase = z.input<typeof customerPurchase>;

export const ticketPurchases = z.object({
  /** What the customer paid for or was given, latest first. The first page starts with the ticket's own purchase. */
  purchases: z.array(purchase),
  has_more: z.boolean(),
  /** What the ticket is about. */
  purchase_id: z.int().nullable(),
  product: productName.nullable(),
});
export type TicketPurchases = z.input<typeof ticketPurchases>;
