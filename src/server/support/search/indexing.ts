import { setImmediate } from 'node:timers/promises';
import { and, asc, eq, inArray, sql, type Placeholder, type SQL } from 'drizzle-orm';
import { byteLength } from '#contracts/platform/text.ts';
import { wordsOf } from '#contracts/platform/words.ts';
import type { Database } from '#server/platform/database/engine.ts';
import { preparedForRows } from '#server/platform/database/many-rows.ts';
import { prepared, type Placeholders, type Statement } from '#server/platform/database/prepared.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import type { CustomerEvent } from '../customers/events.ts';
import type { CustomerRow } from '../customers/schema.ts';
import { notes } from '../notes/schema.ts';
import { replies } from '../replies/schema.ts';
import type { TicketEvent } from '../tickets/events.ts';
import type { LoadedTicket } from '../tickets/queries.ts';
import { tickets, type TicketRow } from '../tickets/schema.ts';
import { staleWords, ticketWords } from './schema.ts';

/** PostgreSQL refuses a vector of 1 MB. A thread with more distinct words than this is indexed up to here. */
const MAX_VECTOR_BYTES = 400_000;

/** In messages: what a request may read again, and what a sweep may. */
const SHORT_THREAD = 25;
const LONGEST_THREAD = 10_000;
/** In units of text: what a request may read again. */
const SHORT_TEXT = 20_000;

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

/** What was said after the first message, in private too: only the team can search. */
function laterTexts({ db }: Desk, ticketId: number, limit: number): Promise<{ text: string }[]> {
  const said = db
    .select({ text: replies.body })
    .from(replies)
    .where(eq(replies.ticket_id, ticketId))
    .orderBy(asc(replies.id))
    .limit(limit);
  return said.unionAll(
    db.select({ text: notes.note_text }).from(notes).where(eq(notes.ticket_id, ticketId)).limit(limit),
  );
}

/** The words of each text. */
type Known = Map<string, string[]>;

/** Finds a thread's words before the transaction that indexes it, which on the embedded database holds up everyone. */
export async function wordsAhead(desk: Desk, ticketId: number): Promise<Known> {
  const known: Known = new Map();
  for (const { text } of await laterTexts(desk, ticketId, LONGEST_THREAD)) {
    await setImmediate();
    known.set(text, wordsOf(text));
  }
  return known;
}

type Worded = Pick<TicketRow, 'subject' | 'body'> &
  Partial<Pick<TicketRow, 'old_number' | 'details' | 'answers'>>;

export const openingTexts = (
  { subject, old_number, details = {}, answers = [], body }: Worded,
  customerName: string,
): string[] => [
  subject,
  old_number ?? '',
  customerName,
  ...Object.values(details),
  ...answers.map(({ value }) => value),
  body,
];

const insertWords = preparedForRows(ticketWords, (rows, db) =>
  db.insert(ticketWords).select(rows).returning({ id: ticketWords.ticket_id }),
);

/** For an import, which finds the words before its transaction. */
export async function indexPastTickets(
  tx: Tx,
  brandId: number,
  past: { id: number; words: string[] }[],
): Promise<void> {
  await insertWords(
    tx,
    past.map(({ id, words }) => ({ ticket_id: id, words: vectorOf(brandId, [numberWord(id), ...words]) })),
  );
}

async function writeWords(
  { db }: Tx,
  { ticket, customer }: Pick<LoadedTicket, 'ticket' | 'customer'>,
  later: { text: string }[],
  known?: Known,
): Promise<void> {
  const texts = [...openingTexts(ticket, customer.avatar_name), ...later.map(({ text }) => text)];
  const words = new Set([numberWord(ticket.id)]);
  for (const [at, text] of texts.entries()) {
    for (const word of known?.get(text) ?? wordsOf(text)) words.add(word);
    if (at % SHORT_THREAD === SHORT_THREAD - 1) await setImmediate();
  }
  await db
    .insert(ticketWords)
    .values({ ticket_id: ticket.id, words: vectorOf(ticket.brand_id, [...words]) })
    .onConflictDoUpdate({ target: ticketWords.ticket_id, set: { words: sql`excluded.words` } });
}

/** Indexes a ticket from the start, however long its thread. */
export async function indexTicket(
  tx: Tx,
  ticket: TicketRow,
  customer: CustomerRow,
  known?: Known,
): Promise<void> {
  await writeWords(tx, { ticket, customer }, await laterTexts(tx, ticket.id, LONGEST_THREAD), known);
}

/** Only the whole thread can tell whether a word has gone. A long one is left to a sweep, which reads it once for many edits. */
async function indexAgain(tx: Tx, loaded: LoadedTicket): Promise<void> {
  const later = await laterTexts(tx, loaded.ticket.id, SHORT_THREAD + 1);
  const size = later.reduce((sum, { text }) => sum + text.length, 0);
  if (later.length <= SHORT_THREAD && size <= SHORT_TEXT) return writeWords(tx, loaded, later);
  await tx.db.insert(staleWords).values({ ticket_id: loaded.ticket.id }).onConflictDoNothing();
}

const addWords = (db: Database, which: SQL, vector: string | Placeholder): Statement<unknown> =>
  db
    .update(ticketWords)
    .set({ words: sql`${ticketWords.words} || ${vector}::tsvector` })
    .where(and(which, sql`octet_length(${ticketWords.words}::text) < ${MAX_VECTOR_BYTES}`));

const addToTicket = prepared(($: Placeholders<{ ticketId: number; vector: string }>, db) =>
  addWords(db, eq(ticketWords.ticket_id, $.ticketId), $.vector),
);

export async function indexText(
  tx: Tx,
  ticket: Pick<TicketRow, 'id' | 'brand_id'>,
  text: string,
): Promise<void> {
  await addToTicket(tx, { ticketId: ticket.id, vector: vectorOf(ticket.brand_id, wordsOf(text)) });
}

async function indexEdit(tx: Tx, loaded: LoadedTicket, text: string, previous: string): Promise<void> {
  await indexText(tx, loaded.ticket, text);
  const kept = new Set(wordsOf(text));
  if (wordsOf(previous).some((word) => !kept.has(word))) await indexAgain(tx, loaded);
}

export async function indexChange(tx: Tx, event: TicketEvent): Promise<void> {
  const { after } = event;
  switch (event.type) {
    case 'created':
      return writeWords(tx, after, []);
    case 'replied':
      return indexText(tx, after.ticket, event.reply.body);
    case 'edited':
      return indexEdit(tx, after, event.message.body, event.previousBody);
    case 'noted':
      return indexEdit(tx, after, event.text, event.previousText);
    case 'merged':
      return indexAgain(tx, after);
  }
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
