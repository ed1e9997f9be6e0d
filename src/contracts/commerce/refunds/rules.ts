export const REFUND_STATUSES = [
  'requested',
  'approved',
  'paying',
  'paid',
  'declined',
  'failed',
  'unknown',
] as const;
export type RefundStatus = (typeof REFUND_STATUSES)[number];

/** No box has been given it, so it can still be declined or paid in another way. */
export const WAITING_STATUSES: readonly RefundStatus[] = ['requested', 'approved'];

export const REFUND_STATUS_LABELS: Record<RefundStatus, string> = {
  requested: 'Needs approval',
  approved: 'Approved',
  paying: 'Being paid',
  paid: 'Paid',
  declined: 'Declined',
  failed: 'Not paid',
  unknown: 'Outcome unknown',
};

export const REFUND_METHODS = ['box', 'by_hand', 'store_credit'] as const;
export type RefundMethod = (typeof REFUND_METHODS)[number];

export const METHOD_LABELS: Record<RefundMethod, string> = {
  box: 'By the refund box',
  by_hand: 'Paid by hand',
  store_credit: 'As store credit',
};

/** What a box says of itself. Only one that is ready is given a refund. */
export const BOX_STATES = ['ready', 'no_permission', 'full', 'throttled'] as const;
export type BoxState = (typeof BOX_STATES)[number];

export const REFUNDS_PER_PAGE = 25;

/** By Second Life's tags, the box's and the desk's own. */
const REASONS = new Map(
  Object.entries({
    LINDENDOLLAR_INSUFFICIENTFUNDS: "The box's owner has too few L$.",
    LINDENDOLLAR_ENTITYDOESNOTEXIST: "Second Life does not know the payer's account.",
    INVALID_AGENT: "Second Life does not know the payer's account.",
    INVALID_DESTINATION: "Second Life does not know the payer's account.",
    MISSING_PERMISSION_DEBIT: 'The box is not allowed to pay. Its owner must touch it.',
    GROUP_OWNED: 'A box that is deeded to a group cannot pay.',
    OVER_CEILING: "It is over the box's ceiling.",
    STORE_FULL: "The box's linkset data is full.",
    FORGOTTEN: 'It is older than what the box remembers.',
    NO_ANSWER: 'The box did not say whether it paid.',
    NOT_TAKEN: 'The box could not pay for ten minutes.',
    PAYER_ERASED: "The payer's data was erased.",
    RESTORED: 'The desk was restored from a backup, and it may have been paid since.',
    CHECKED: 'The transaction history does not show it.',
  }),
);

export const wordReason = (tag: string): string => REASONS.get(tag) ?? `Second Life answered ${tag}.`;
