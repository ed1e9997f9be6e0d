import { eq, sql, type SQL } from 'drizzle-orm';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { TicketEvent } from '../tickets/events.ts';
import { ticketFacts } from './schema.ts';

const ofFirstAnswer = (value: SQL): SQL => sql`(
  select ${value} from replies
  where ticket_id = ticket_facts.ticket_id and user_id is not null and not is_internal
  order by created_at, id limit 1)`;

/** The triggers time a first response once, so they do not notice when answers move between tickets. */
export async function retimeResponseOnMerge({ db }: Tx, { type, before }: TicketEvent): Promise<void> {
  if (type !== 'merged') return;
  await db
    .update(ticketFacts)
    .set({
      responder_id: ofFirstAnswer(sql`user_id`),
      response_seconds: ofFirstAnswer(sql`seconds_between(ticket_facts.created_at, replies.created_at)`),
    })
    .where(eq(ticketFacts.ticket_id, before.id));
}
