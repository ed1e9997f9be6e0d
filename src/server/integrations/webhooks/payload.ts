import type { Requester } from '#contracts/commerce/redelivery/rules.ts';
import type { RefundMethod, RefundStatus } from '#contracts/commerce/refunds/rules.ts';
import type { SaleSource } from '#contracts/commerce/sales/rules.ts';
import type { DeliveredEvent } from '#contracts/integrations/webhooks/events.ts';
import type { Priority, Status } from '#contracts/support/tickets/status.ts';

/** Named field by field, so that a new column of a ticket is never sent by accident. */
export interface SentTicket {
  id: number;
  url: string;
  subject: string;
  status: Status;
  priority: Priority;
  tags: string[];
  assigned_to: number | null;
  assigned_to_name: string | null;
  customer_uuid: string;
  customer_avatar_name: string;
  created_at: string;
}

export interface SentRedelivery {
  id: number;
  item_name: string;
  requested_by: Requester;
  recipient: { uuid: string | null; name: string };
}

export interface SentPurchase {
  id: number;
  product: { id: number; name: string };
  price_l: number;
  source: SaleSource;
  sold_at: string;
  /** A UUID is null while only the name is known. */
  payer: { uuid: string | null; name: string };
  recipient: { uuid: string | null; name: string };
}

export interface SentRefund {
  id: string;
  status: RefundStatus;
  method: RefundMethod;
  amount_l: number;
  transaction_id: string | null;
}

export const WATCHED_FIELDS = ['status', 'priority', 'assigned_to', 'tags'] as const;

/** The body of a signed webhook. A Discord alert is worded from it. */
export interface Payload {
  type: DeliveredEvent;
  timestamp: string;
  data: {
    brand: { id: number; name: string };
    actor: { type: 'staff' | 'customer' | 'desk'; name: string | null };
    ticket?: SentTicket;
    redelivery?: SentRedelivery;
    /** A new ticket's text, or a public reply's. */
    message?: string;
    /** What each changed field was. */
    previous?: Partial<Pick<SentTicket, (typeof WATCHED_FIELDS)[number]>>;
    rating?: { stars: number; comment: string | null };
    purchase?: SentPurchase;
    refund?: SentRefund;
  };
}
