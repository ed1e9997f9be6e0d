import { eq, type SQL } from 'drizzle-orm';
import type { Failure } from '#contracts/commerce/redelivery/rules.ts';
import { sendsIms } from '#server/brands/brand/policy.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { queueIm } from '#server/grid/outbox/outbox.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { report, type Tx } from '#server/platform/desk/desk.ts';
import { say } from '#server/platform/languages/say.ts';
import { languageOf } from '#server/support/customers/language.ts';
import { findCustomer, takesIms } from '#server/support/customers/queries.ts';
import { passForIm } from '#server/support/customers/strangers.ts';
import type { Actor } from '#server/support/tickets/actors.ts';
import { recordSettlement } from '#server/support/tickets/change-ticket.ts';
import { lockTickets, type LoadedTicket } from '#server/support/tickets/queries.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { redeliveries, type RedeliveryRow } from './schema.ts';

export interface Locked {
  redelivery: RedeliveryRow;
  ticket: LoadedTicket | undefined;
}

export const IM_KEY = 'redelivery:';

/** Locks a redelivery's ticket and then the redelivery, the order in which staff take them. */
export async function lockRedelivery(tx: Tx, which: SQL | undefined): Promise<Locked | undefined> {
  const [seen] = await tx.db.select().from(redeliveries).where(which);
  if (!seen) return undefined;
  const [ticket] = seen.ticket_id === null ? [] : await lockTickets(tx, eq(tickets.id, seen.ticket_id));
  const [redelivery] = await tx.db.select().from(redeliveries).where(which).for('no key update');
  return redelivery && { redelivery, ticket };
}

export async function changeRedelivery(
  { db }: Tx,
  { id }: RedeliveryRow,
  changes: Partial<RedeliveryRow>,
): Promise<RedeliveryRow> {
  return theRow(await db.update(redeliveries).set(changes).where(eq(redeliveries.id, id)).returning());
}

/** A thread never names a gift's recipient, as erasing them would not reach it. */
export async function addThreadLine(
  tx: Tx,
  actor: Actor,
  { redelivery, ticket }: Locked,
  state: string,
): Promise<void> {
  if (!ticket) return;
  const { avatar_uuid, avatar_name } = ticket.customer;
  await recordSettlement(tx, actor, ticket, 'redelivery', {
    state,
    product: redelivery.item_name,
    avatar_name: redelivery.recipient_uuid === avatar_uuid ? avatar_name : "the gift's recipient",
    reason: redelivery.failure ?? undefined,
  });
}

/** Someone who was only given a gift is no customer, and gets no IM. */
async function tellRecipient(
  tx: Tx,
  brand: BrandRow,
  { id, recipient_uuid, item_name }: RedeliveryRow,
): Promise<void> {
  const customer = recipient_uuid && sendsIms(brand) && (await findCustomer(tx, brand.id, recipient_uuid));
  if (!customer || !takesIms(customer) || customer.blocked_at) return;
  const pass = await passForIm(tx, brand, customer);
  if (!pass) return;
  await queueIm(tx, {
    ...pass,
    brandId: brand.id,
    to: customer.avatar_uuid,
    mergeKey: `${IM_KEY}${id}`,
    text: say(languageOf(customer), 'im.redelivered', { brand: brand.name, item: item_name }),
  });
}

export async function markOffered(
  tx: Tx,
  brand: BrandRow,
  { redelivery: before, ticket }: Locked,
): Promise<void> {
  const redelivery = await changeRedelivery(tx, before, {
    status: 'offered',
    failure: null,
    ended_at: tx.clock.now(),
  });
  await addThreadLine(tx, { brand }, { redelivery, ticket }, 'offered');
  await tellRecipient(tx, brand, redelivery);
  await report(tx, 'redelivery', { brand, redelivery, ticket });
}

export async function markFailed(tx: Tx, brand: BrandRow, locked: Locked, failure: Failure): Promise<void> {
  const redelivery = await changeRedelivery(tx, locked.redelivery, {
    status: 'failed',
    failure,
    ended_at: tx.clock.now(),
  });
  await addThreadLine(tx, { brand }, { ...locked, redelivery }, 'failed');
}

export async function markCancelled(tx: Tx, actor: Actor, locked: Locked): Promise<RedeliveryRow> {
  const redelivery = await changeRedelivery(tx, locked.redelivery, {
    status: 'cancelled',
    ended_at: tx.clock.now(),
  });
  await addThreadLine(tx, actor, { ...locked, redelivery }, 'cancelled');
  return redelivery;
}
