import type { Tx } from '#server/platform/desk/desk.ts';
import type { CustomerEvent } from '#server/support/customers/events.ts';
import { addToCard, dropUnusedStandIns, lockStandIn } from '#server/support/customers/past-customers.ts';
import { moveRatingsToCustomer } from '#server/support/ratings/past-ratings.ts';
import { moveToCustomer } from '#server/support/tickets/past-tickets.ts';

/** Gives an avatar who turns up the history that was imported under their name alone. */
export async function claimImportedHistory(tx: Tx, { type, customer }: CustomerEvent): Promise<void> {
  const standIn = type === 'changed' ? undefined : await lockStandIn(tx, customer);
  if (!standIn) return;
  await moveToCustomer(tx, standIn.id, customer.id);
  await moveRatingsToCustomer(tx, standIn.id, customer.id);
  await addToCard(tx, customer, standIn);
  await dropUnusedStandIns(tx, [standIn.id]);
}
