import { report, type Tx } from '#server/platform/desk/desk.ts';
import type { Actor } from './actors.ts';
import type { LoadedTicket } from './queries.ts';
import type { TicketRow } from './schema.ts';

/** A message of the thread. An internal one is for the team's eyes only. */
interface Message {
  body: string;
  is_internal: boolean;
}

export type Happening =
  | { type: 'created' }
  /** `cause` tells apart the changes that look alike afterwards. */
  | { type: 'changed'; cause?: 'unassigned' | 'member-left' | 'snooze-ended' | 'sharing' }
  | { type: 'replied'; reply: Message & { id: number } }
  | { type: 'edited'; message: Message; previousBody: string }
  /** A note was written, edited or deleted. An empty text is no note. */
  | { type: 'noted'; text: string; previousText: string }
  | { type: 'rated'; rating: { rating: number; comment: string | null; agent_id: number } }
  /** Reported for each of the two tickets. */
  | { type: 'merged' }
  /** Reported just before the row goes, while its thread can still be read. */
  | { type: 'deleted' };

interface Circumstances {
  actor: Actor;
  /** For a new ticket, the same as after. */
  before: TicketRow;
  after: LoadedTicket;
  /** Whether the customer's own view of the ticket has changed. */
  isPublic: boolean;
}

/** The desk's own timers, such as the one that closes quiet tickets, count as rules. */
export type TicketEvent = Happening & Circumstances & { origin: 'person' | 'rule' };

declare module '#server/platform/desk/desk.ts' {
  interface Subjects {
    ticket: TicketEvent;
  }
}

export function reportTicket(tx: Tx, event: Happening & Circumstances): Promise<void> {
  const origin = event.actor.user || event.actor.customer ? 'person' : 'rule';
  return report(tx, 'ticket', { ...event, origin });
}
