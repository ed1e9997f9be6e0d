import { and, asc, eq, inArray, sql, type Placeholder, type SQL } from 'drizzle-orm';
import { byteLength } from '#contracts/platform/text.ts';
import { wordsOf } from '#contracts/platform/words.ts';
import type { Database } from '#server/platform/database/engine.ts';
import { prepared, type Placeholders, type Statement } from '#server/platform/database/prepared.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { CustomerEvent } from '../customers/events.ts';
import type { CustomerRow } from '../customers/schema.ts';
import { replies } from '../replies/schema.ts';
import type { TicketEvent } from '../tickets/events.ts';
import { tickets, type TicketRow } from '../tickets/schema.ts';
import { ticketWords } from './schema.ts';

/** PostgreSQL refuses a vector of 1 MB. A thread with more distinct words than this is indexed up to here. */
const MAX_VECTOR_BYTES = 400_000;

/** No text yields a word with `#`, so this one finds the ticket alone. */
export const numberWord = (ticketId: number | string): string => `#${ticketId}`;

/**
 * A word as the index holds it: under its brand, so that a look-up meets no other brand's matches, and need not be
 * crossed with the list of its own tickets. Words hold no quotes or backslashes, so this is all the quoting they need.
 */
export const termOf = (brandId: number, word: string): string => `'${brandId}:${word}'`;

function vectorOf(brandId: number, words: string[]): string {
  let room = MAX_VECTOR_BYTES;
  return words
    .map((word) => termOf(brandId, word))
    .filter((word) => (room -= byteLength(word) + 1) >= 0)
    .join(' ');
}

/** Indexes a ticket from the start: when it is new, and after an edit, which may have taken words away. */
export async function indexTicket({ db }: Tx, ticket: TicketRow, customer: CustomerRow): Promise<void> {
  const said = await db
    .select({ body: replies.body })
    .from(replies)
    .where(and(eq(replies.ticket_id, ticket.id), eq(replies.is_internal, false)))
    .orderBy(asc(replies.id));
  const text = [
    ticket.subject,
    customer.avatar_name,
    ...Object.values(ticket.details),
    ticket.body,
    ...said.map(({ body }) => body),
  ].join('\n');
  await db
    .insert(ticketWords)
    .values({
      ticket_id: ticket.id,
      words: vectorOf(ticket.brand_id, [numberWord(ticket.id), ...wordsOf(text)]),
    })
    .onConflictDoUpdate({ target: ticketWords.ticket_id, set: { words: sql`excluded.words` } });
}

const addWords = (db: Database, which: SQL, vector: string | Placeholder): Statement<unknown> =>
  db
    .update(ticketWords)
    .set({ words: sql`${ticketWords.words} || ${vector}::tsvector` })
    .where(and(which, sql`octet_length(${ticketWords.words}::text) < ${MAX_VECTOR_BYTES}`));

const addToTicket = prepared(($: Placeholders<{ ticketId: number; vector: string }>, db) =>
  addWords(db, eq(ticketWords.ticket_id, $.ticketId), $.vector),
);

export async function indexReply(
  tx: Tx,
  ticket: Pick<TicketRow, 'id' | 'brand_id'>,
  text: string,
): Promise<void> {
  await addToTicket(tx, { ticketId: ticket.id, vector: vectorOf(ticket.brand_id, wordsOf(text)) });
}

export async function indexChange(tx: Tx, event: TicketEvent): Promise<void> {
  const { ticket, customer } = event.after;
  if (event.type === 'replied' && !event.reply.is_internal) await indexReply(tx, ticket, event.reply.body);
  const isRewritten = event.type === 'merged' || (event.type === 'edited' && !event.message.is_internal);
  if (event.type === 'created' || isRewritten) await indexTicket(tx, ticket, customer);
}

/** Lets a renamed customer's tickets be found by the new name as well. */
export async function indexCustomerName(desk: Tx, { type, customer }: CustomerEvent): Promise<void> {
  if (type !== 'renamed') return;
  const theirs = desk.db.select({ id: tickets.id }).from(tickets).where(eq(tickets.customer_id, customer.id));
  await addWords(
    desk.db,
    inArray(ticketWords.ticket_id, theirs),
    vectorOf(customer.brand_id, wordsOf(customer.avatar_name)),
  );
}
