import { randomUUID } from 'node:crypto';
import { and, asc, eq, inArray, isNull, sql } from 'drizzle-orm';
import { notifications } from '#server/identity/notifications/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { discardFiles } from '#server/platform/files/store.ts';
import { withdrawMessages } from '#server/support/customer-cards/withdraw-messages.ts';
import { anonymiseBlocks } from '#server/support/customers/blocks.ts';
import { customers, type CustomerRow } from '#server/support/customers/schema.ts';
import { signOutCustomer } from '#server/support/customers/sessions.ts';
import { ratedBy } from '#server/support/ratings/rate-ticket.ts';
import { ratings } from '#server/support/ratings/schema.ts';
import { replies } from '#server/support/replies/schema.ts';
import { announceTicket } from '#server/support/tickets/announce.ts';
import { tickets } from '#server/support/tickets/schema.ts';

/** Returns how many tickets there were. */
async function deleteTickets(tx: Tx, customer: CustomerRow): Promise<number> {
  const { db } = tx;
  const ofCustomer = eq(tickets.customer_id, customer.id);
  const theirs = await db.select().from(tickets).where(ofCustomer).orderBy(asc(tickets.id)).for('update');
  const thread = await db
    .select({ files: replies.files })
    .from(replies)
    .where(inArray(replies.ticket_id, db.select({ id: tickets.id }).from(tickets).where(ofCustomer)));
  await discardFiles(
    tx,
    [...theirs, ...thread].flatMap(({ files }) => files),
  );
  await withdrawMessages(tx, customer, 'everyone');
  await db.delete(tickets).where(ofCustomer);
  for (const ticket of theirs) await announceTicket(tx, ticket);
  return theirs.length;
}

/** Only the owner may delete a rating, so the stars stay, with neither a name nor a comment. */
async function keepStars({ db, clock }: Tx, customer: CustomerRow): Promise<void> {
  const theirs = eq(ratings.customer_id, customer.id);
  if ((await db.$count(ratings, theirs)) === 0) return;
  const nobody = { avatar_uuid: randomUUID(), avatar_name: 'Erased customer', created_at: clock.now() };
  const [standIn] = await db
    .insert(customers)
    .values({ ...nobody, brand_id: customer.brand_id })
    .returning();
  await db.update(ratings).set({ customer_id: standIn?.id, comment: null }).where(theirs);
}

/** Removes what the brand holds of a customer, and returns how many tickets that was. A block outlives it. */
export async function eraseCustomer(tx: Tx, customer: CustomerRow): Promise<number> {
  const { db } = tx;
  const thisCustomer = eq(customers.id, customer.id);
  // Holds off a new ticket, which would otherwise be deleted without its files.
  await db.select({ id: customers.id }).from(customers).where(thisCustomer).for('update');
  const erased = await deleteTickets(tx, customer);
  await keepStars(tx, customer);
  await anonymiseBlocks(tx, customer);
  await signOutCustomer(tx, customer.id);
  await db
    .delete(notifications)
    .where(
      and(
        eq(notifications.brand_id, customer.brand_id),
        sql`starts_with(${notifications.message}, ${ratedBy(customer)})`,
      ),
    );
  await db.update(customers).set({ note: '' }).where(thisCustomer);
  await db.delete(customers).where(and(thisCustomer, isNull(customers.blocked_at)));
  return erased;
}
