/** Sales that are new to the desk. Those of an import are the past, and set nothing off. */
export interface SaleEvent {
  brandId: number;
  saleIds: number[];
  origin: 'live' | 'import';
}

declare module '#server/platform/desk/desk.ts' {
  interface Subjects {
    sale: SaleEvent;
  }
}
