/** What a brand can ask on its ticket form, besides the subject and the message. */
export const DETAIL_FIELDS = ['product', 'bought_at', 'order_id'] as const;
export type DetailField = (typeof DETAIL_FIELDS)[number];
export type TicketDetails = Partial<Record<DetailField, string>>;

export const DETAIL_LABELS: Record<DetailField, string> = {
  product: 'Product',
  bought_at: 'Where it was bought',
  order_id: 'Transaction or order ID',
};

/** A field that is left out is not asked. */
export type FormFields = Partial<Record<DetailField, 'optional' | 'required'>>;

export const DETAIL_LIMIT = 200;

/** To a field of a topic's form. The label is kept as the team had it at the time. */
export interface Answer {
  field_id: string;
  label: string;
  value: string;
}
