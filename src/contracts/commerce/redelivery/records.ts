import { z } from 'zod';
import { timestamp } from '#contracts/platform/fields.ts';
import { productName } from '../products/routes.ts';
import { customerPurchase } from '../sales/records.ts';
import { FAILURES, REDELIVERY_STATUSES, REQUESTERS } from './rules.ts';

export const customerRedelivery = z.object({
  id: z.int(),
  /** Null for something that a manager sent without a purchase. */
  purchase_id: z.int().nullable(),
  status: z.enum(REDELIVERY_STATUSES),
  created_at: timestamp,
  ended_at: timestamp.nullable(),
});

export const redelivery = customerRedelivery.extend({
  item_name: z.string(),
  recipient_name: z.string(),
  requested_by: z.enum(REQUESTERS),
  /** It is held until the recipient is online. */
  waits_for_recipient: z.boolean(),
  failure: z.enum(FAILURES).nullable(),
  /** Whether it can still be cancelled from this ticket. */
  can_change: z.boolean(),
});
export type Redelivery = z.input<typeof redelivery>;

export const selfServicePurchase = customerPurchase.extend({
  /** Why the customer cannot redeliver it now, or null if they can. */
  obstacle: z.enum(['refunded', 'no_item', 'daily_limit']).nullable(),
  /** The latest that was asked for on the portal in the last day. */
  redelivery: customerRedelivery.nullable(),
});
export type SelfServicePurchase = z.input<typeof selfServicePurchase>;

export const commerceSettings = z.object({
  self_service_enabled: z.boolean(),
  /** Where customers are sent for a product that no box holds. It may be empty. */
  redelivery_url: z.string(),
});
export type CommerceSettings = z.infer<typeof commerceSettings>;

export const boxItem = z.object({
  name: z.string(),
  /** Whether it is copy and transfer for the owner of a box that holds it. */
  can_give: z.boolean(),
});
export type BoxItem = z.infer<typeof boxItem>;

export const itemMatch = z.object({
  product: productName,
  /** What a redelivery gives. Null if no box can give anything for it. */
  item_name: z.string().nullable(),
  /** The item that was chosen by hand, even if no box holds it any more. */
  chosen_name: z.string().nullable(),
  /** An item with a similar name, for a product that has none. */
  suggestion: z.string().nullable(),
});
export type ItemMatch = z.infer<typeof itemMatch>;
