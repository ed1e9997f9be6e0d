export type ProductEvent = { brandId: number } &
  /** These names, as `productKey` spells them, now lead to a product. */
  (
    | { type: 'named'; keys: string[] }
    /** Reported just before the merged products go, so that what points at them can move. */
    | { type: 'merged'; from: number[]; into: number }
  );

declare module '#server/platform/desk/desk.ts' {
  interface Subjects {
    product: ProductEvent;
  }
}
