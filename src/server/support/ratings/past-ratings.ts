import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { Tx } from '#server/platform/desk/desk.ts';
import { ratings } from './schema.ts';

/** For an import. Returns its id, unless its ticket has been rated meanwhile. */
export async function addPastRating(
  { db }: Tx,
  rating: typeof ratings.$inferInsert,
): Promise<number | undefined> {
  return (await db.insert(ratings).values(rating).onConflictDoNothing().returning({ id: ratings.id }))[0]?.id;
}

/** Deletes those of them that have no ticket, and returns their ids. */
export async function removePastRatings({ db }: Tx, ids: number[]): Promise<number[]> {
  const gone = await db
    .delete(ratings)
    .where(and(inArray(ratings.id, ids), isNull(ratings.ticket_id)))
    .returning({ id: ratings.id });
  return gone.map(({ id }) => id);
}

export async function moveRatingsToCustomer({ db }: Tx, fromId: number, customer_id: number): Promise<void> {
  await db.update(ratings).set({ customer_id }).where(eq(ratings.customer_id, fromId));
}
