/** `giving` means that a box has the order. The grid gives no receipt, so `offered` is the most that is ever known. */
export const REDELIVERY_STATUSES = ['waiting', 'giving', 'offered', 'cancelled', 'failed'] as const;

export const REQUESTERS = ['staff', 'customer', 'desk'] as const;
export type Requester = (typeof REQUESTERS)[number];

export const REDELIVERY_LIMITS = {
  selfServicePerDay: 3,
  waitDays: 14,
  itemName: 255,
  itemsPerBox: 10_000,
  url: 500,
} as const;

export const FAILURES = ['missing', 'no_avatar', 'unconfirmed', 'expired'] as const;
export type Failure = (typeof FAILURES)[number];
