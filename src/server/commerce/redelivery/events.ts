import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { LoadedTicket } from '#server/support/tickets/queries.ts';
import type { RedeliveryRow } from './schema.ts';

/** A box has offered an item. */
export interface RedeliveryEvent {
  brand: BrandRow;
  redelivery: RedeliveryRow;
  ticket: LoadedTicket | undefined;
}

declare module '#server/platform/desk/desk.ts' {
  interface Subjects {
    redelivery: RedeliveryEvent;
  }
}
