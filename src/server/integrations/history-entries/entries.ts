import type { ActingMember } from '#server/brands/brand/change-brand.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { PastCustomer } from '#server/support/customers/past-customers.ts';
import type { PastNote } from '#server/support/notes/write-note.ts';
import type { PastReply } from '#server/support/replies/past-replies.ts';
import type { PastActivity, PastTicketRow } from '#server/support/tickets/past-tickets.ts';
import type { RecordKind } from './schema.ts';

export interface PastTicket {
  ticket: Omit<PastTicketRow, 'brand_id' | 'customer_id'>;
  customer: PastCustomer;
  replies: Omit<PastReply, 'ticket_id'>[];
  notes: Omit<PastNote, 'ticket_id'>[];
  activity: Omit<PastActivity, 'ticket_id'>[];
}

/**
 * Runs under the brand's lock. It returns the id of the record that it made, if it made one. A setting replaces none of
 * `taken`, which came from the same file.
 */
export type Change = (tx: Tx, actor: ActingMember, taken: number[]) => Promise<number | undefined | void>;

/** Says what was left out of an entry that is imported all the same. */
export type Warn = (reason: string) => void;

interface Place {
  /** Where a person finds it. */
  line: number;
  /** Where `line` does not rise through the whole import. */
  position?: number;
  /** In front of its problems, in an import of several files. */
  within?: string;
  /** As the file has it. */
  cells: string[];
}

/** One row of any source. `read` is called only for a mark that is new, and throws the refusal of a row that is faulty. */
export type Entry = Place & { mark: string } & (
    | { kind: 'ticket'; read: (warn: Warn) => Promise<PastTicket> }
    | { kind: 'customer'; read: (warn: Warn) => Promise<PastCustomer> }
    | { kind: Exclude<RecordKind, 'ticket' | 'customer'>; read: (warn: Warn) => Promise<Change> }
  );
