import { inArray, sql, type SQL } from 'drizzle-orm';
import type { Tx } from '#server/platform/desk/desk.ts';
import { ticketFacts } from './schema.ts';

const ofFirstAnswer = (value: SQL): SQL => sql`(
  select ${value} from replies
  where ticket_id = ticket_facts.ticket_id and user_id is not null and not is_internal
  order by created_at, id limit 1)`;

/** The triggers time a first response once, so they do not notice when answers move between tickets. */
export async function retimeResponses({ db }: Tx, ticketIds: number[]): Promise<void> {
  await db
    .update(ticketFacts)
    .set({
      responder_id: ofFirstAnswer(sql`user_id`),
      response_seconds: ofFirstAnswer(sql`seconds_between(ticket_facts.created_at, replies.created_at)`),
    })
    .where(inArray(ticketFacts.ticket_id, ticketIds));
}
