export const WEBHOOK_KINDS = ['discord', 'signed'] as const;
export type WebhookKind = (typeof WEBHOOK_KINDS)[number];

export const WEBHOOK_EVENTS = [
  'ticket.created',
  'customer.replied',
  'staff.replied',
  'ticket.updated',
  'rating.created',
  'redelivery.offered',
  'sale.created',
  'refund.updated',
] as const;
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

/** `ping` is what the test button sends. */
export const DELIVERED_EVENTS = [...WEBHOOK_EVENTS, 'ping'] as const;
export type DeliveredEvent = (typeof DELIVERED_EVENTS)[number];

export const EVENT_LABELS: Record<DeliveredEvent, string> = {
  'ticket.created': 'New ticket',
  'customer.replied': 'Customer reply',
  'staff.replied': 'Team reply',
  'ticket.updated': 'Ticket change',
  'rating.created': 'New rating',
  'redelivery.offered': 'Redelivery offered',
  'sale.created': 'New sale',
  'refund.updated': 'Refund',
  ping: 'Test',
};

export const DELIVERY_STATES = ['pending', 'delivered', 'failed'] as const;

export const WEBHOOK_LIMITS = { name: 60, url: 500, perBrand: 10, logDays: 14 } as const;
