import type { Tx } from '#server/platform/desk.ts';
import type { RatingRow } from '../ratings/schema.ts';
import type { Actor } from '../tickets/actors.ts';
import type { LoadedTicket } from '../tickets/queries.ts';
import type { TicketRow } from '../tickets/schema.ts';

type Happening =
  | { type: 'ticket.created' }
  | { type: 'ticket.updated'; before: TicketRow }
  | { type: 'reply.created'; body: string }
  | { type: 'rating.created'; rating: RatingRow };

export async function publish(
  _tx: Tx,
  _actor: Actor,
  _loaded: LoadedTicket,
  _what: Happening,
): Promise<void> {}
