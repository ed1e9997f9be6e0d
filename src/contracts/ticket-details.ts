/** What a brand can ask on its ticket form, besides the subject and the message. */
export const DETAIL_FIELDS = ['product', 'bought_at', 'order_id'] as const;
export type DetailField = (typeof DETAIL_FIELDS)[number];
export type TicketDetails = Partial<Record<DetailField, string>>;

export const DETAIL_LABELS: Record<DetailField, string> = {
  product: 'Product',
  bought_at: 'Where it was bought',
  order_id: 'Transaction or order ID',
};
