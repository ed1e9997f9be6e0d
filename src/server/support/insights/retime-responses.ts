import { sql } from 'drizzle-orm';
import { arrayOf } from '#server/platform/database/arrays.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { TicketEvent } from '../tickets/events.ts';

/** The triggers time a ticket once, so they do not notice when messages move between tickets. */
export async function retimeResponseOnMerge({ db }: Tx, { type, before }: TicketEvent): Promise<void> {
  if (type === 'merged') await db.execute(sql`select retime_ticket(${before.id})`);
}

/** For tickets whose replies were stored after them. */
export async function retimeResponses({ db }: Tx, ticketIds: number[]): Promise<void> {
  if (ticketIds.length > 0)
    await db.execute(sql`select retime_ticket(id) from unnest(${arrayOf('integer', ticketIds)}) id`);
}
