import { setImmediate } from 'node:timers/promises';
import { desc, eq } from 'drizzle-orm';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { lockTickets } from '../tickets/queries.ts';
import { tickets } from '../tickets/schema.ts';
import { indexTicket, wordsAhead } from './indexing.ts';
import { staleWords } from './schema.ts';

/** In one sweep. The next goes on. */
const MAX_TICKETS = 2000;

/** Indexes again the long threads that were edited, and the tickets for which an upgrade brought new terms. */
export async function sweepStaleWords(desk: Desk): Promise<void> {
  const stale = await desk.db
    .select()
    .from(staleWords)
    .orderBy(desc(staleWords.ticket_id))
    .limit(MAX_TICKETS);
  for (const { ticket_id } of stale) {
    const known = await wordsAhead(desk, ticket_id);
    await transact(desk, async (tx) => {
      for (const { ticket, customer } of await lockTickets(tx, eq(tickets.id, ticket_id)))
        await indexTicket(tx, ticket, customer, known);
      await tx.db.delete(staleWords).where(eq(staleWords.ticket_id, ticket_id));
    });
    await setImmediate();
  }
}
