import { setImmediate } from 'node:timers/promises';
import { wordsOf } from '#contracts/platform/words.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { keepFiles } from '#server/platform/files/store.ts';
import { detectLanguage } from '#server/platform/languages/detect.ts';
import { ensurePastCustomers } from '#server/support/customers/past-customers.ts';
import { retimeResponses } from '#server/support/insights/retime-responses.ts';
import { addPastNotes } from '#server/support/notes/write-note.ts';
import { addPastReplies } from '#server/support/replies/past-replies.ts';
import { indexPastTickets, openingTexts } from '#server/support/search/indexing.ts';
import { rememberTags } from '#server/support/tags/tags.ts';
import { addPastActivity, addPastTickets } from '#server/support/tickets/past-tickets.ts';
import { isActive } from '#server/support/tickets/policy.ts';
import type { PastTicket } from '../history-entries/entries.ts';

export interface ReadyTicket extends PastTicket {
  words: string[];
}

/** Does what takes time before the transaction, which on the embedded database holds up everyone. */
export async function readyTicket(past: PastTicket): Promise<ReadyTicket> {
  const { ticket, customer, replies, notes } = past;
  const words = new Set<string>();
  const texts = [
    ...openingTexts(ticket, customer.name ?? ''),
    ...replies.map(({ body }) => body),
    ...notes.map(({ note_text }) => note_text),
  ];
  for (const [at, text] of texts.entries()) {
    for (const word of wordsOf(text)) words.add(word);
    if (text.length > 5000 || at % 20 === 19) await setImmediate();
  }
  const language =
    ticket.language === undefined && isActive(ticket.status)
      ? detectLanguage(`${ticket.subject}\n${ticket.body}`)
      : ticket.language;
  return { ...past, ticket: { ...ticket, language }, words: [...words] };
}

/** Returns their ids, in order. */
export async function addTickets(tx: Tx, brand_id: number, past: ReadyTicket[]): Promise<number[]> {
  const customerOf = await ensurePastCustomers(
    tx,
    brand_id,
    past.map(({ customer }) => customer),
  );
  const stored = await addPastTickets(
    tx,
    past.map(({ ticket, customer }) => ({ ...ticket, brand_id, customer_id: customerOf(customer).id })),
  );
  const ids = stored.map(({ id }) => id);
  const added = past.map((each, at) => ({ ...each, id: ids[at] ?? 0 }));
  const under = <Row>(rowsOf: (ticket: PastTicket) => Row[]): (Row & { ticket_id: number })[] =>
    added.flatMap((ticket) => rowsOf(ticket).map((row) => ({ ...row, ticket_id: ticket.id })));

  const replies = under((ticket) => ticket.replies);
  await addPastReplies(tx, replies);
  await addPastNotes(
    tx,
    under(({ notes }) => notes),
  );
  await addPastActivity(
    tx,
    under(({ activity }) => activity),
  );
  await indexPastTickets(tx, brand_id, added);
  await retimeResponses(tx, [...new Set(replies.map(({ ticket_id }) => ticket_id))]);
  await keepFiles(
    tx,
    [...past.map(({ ticket }) => ticket), ...replies].flatMap(({ files }) => files ?? []),
  );
  await rememberTags(tx, brand_id, [...new Set(past.flatMap(({ ticket }) => ticket.tags ?? []))]);
  return ids;
}
