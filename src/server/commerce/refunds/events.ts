import type { Actor } from '#server/support/tickets/actors.ts';
import type { LoadedTicket } from '#server/support/tickets/queries.ts';
import type { LoadedSale } from '../sales/queries.ts';
import type { RefundRow } from './schema.ts';

/** A refund has reached a new status. */
export interface RefundEvent {
  actor: Actor;
  refund: RefundRow;
  sale: LoadedSale | undefined;
  ticket: LoadedTicket | undefined;
  /** What a restore repeats is the past, and sets nothing off. */
  origin: 'live' | 'restore';
}

declare module '#server/platform/desk/desk.ts' {
  interface Subjects {
    refund: RefundEvent;
  }
}
