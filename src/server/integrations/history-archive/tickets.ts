import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import type { Tx } from '#server/platform/desk/desk.ts';
import { invalid } from '#server/platform/refusal.ts';
import { ensurePastCustomers, type PastCustomer } from '#server/support/customers/past-customers.ts';
import { addPastRating } from '#server/support/ratings/past-ratings.ts';
import { linkPastMerge, linkPastTicket } from '#server/support/tickets/past-tickets.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import type { Change, PastTicket, Warn } from '../history-entries/entries.ts';
import { recordOfMark } from '../history-entries/marks.ts';
import { authorOf } from '../history-entries/team.ts';
import { bringFiles } from './images.ts';
import type { Archive } from './open-archive.ts';
import { ratingRow, readRow, ticketRow, type linksRow } from './rows.ts';

/** By their ids in the archive. */
export type Customers = Map<number, PastCustomer>;

function customerOf(customers: Customers, id: number): PastCustomer {
  const customer = customers.get(id);
  if (!customer) throw invalid('Its customer is not in the archive.');
  return customer;
}

const FORMER_MEMBER = 'Former member';

export async function readTicket(
  archive: Archive,
  customers: Customers,
  given: unknown,
  warn: Warn,
): Promise<PastTicket> {
  const { desk, brandId, member, mark } = archive;
  const { id, customer_id, replies, notes, activity, ...ticket } = readRow(ticketRow, given);
  const customer = customerOf(customers, customer_id);
  const author = (row: { user_id: number | null; author_name: string | null }): ReturnType<typeof authorOf> =>
    authorOf(member(row.user_id), row.author_name ?? FORMER_MEMBER);
  const nobody = { user_id: null, author_name: null };

  const thread: PastTicket['replies'] = [];
  for (const reply of replies) {
    // Release 0.1.0 told a customer's words by their having no user.
    const author_kind = reply.author_kind ?? (reply.user_id === null ? 'customer' : 'member');
    const files = await bringFiles(archive, reply.files, warn);
    thread.push({ ...reply, ...(author_kind === 'member' ? author(reply) : nobody), author_kind, files });
  }
  return {
    customer,
    ticket: {
      ...ticket,
      old_number: ticket.old_number || String(id),
      files: await bringFiles(archive, ticket.files, warn),
      topic_id: ticket.topic_id && (await recordOfMark(desk, brandId, mark('topics', ticket.topic_id))),
      author_kind: ticket.author_kind ?? (ticket.created_by === null ? 'customer' : 'member'),
      channel: ticket.channel ?? (ticket.created_by === null ? 'kiosk' : 'staff'),
      assigned_to: member(ticket.assigned_to),
      created_by: member(ticket.created_by),
      answered_by: member(ticket.answered_by),
    },
    replies: thread,
    notes: notes.map((note) => ({ ...note, ...(note.rule_name ? nobody : author(note)) })),
    activity: activity.map((line) => ({
      ...line,
      user_id: member(line.user_id),
      ...(line.kind === 'merge' && { from: null, to: null }),
    })),
  };
}

/** The ticket here, unless it was left out or has been deleted since. */
async function ticketHere(
  tx: Tx,
  { brandId, mark }: Archive,
  oldId: number | string | null,
): Promise<number | null> {
  const id = oldId && (await recordOfMark(tx, brandId, mark('tickets', Number(oldId))));
  return id && (await tx.db.$count(tickets, eq(tickets.id, id))) > 0 ? id : null;
}

export const linkTicket =
  (archive: Archive, { id: oldId, merged_into, follows_id, activity }: z.output<typeof linksRow>): Change =>
  async (tx) => {
    const here = (id: number | string | null): Promise<number | null> => ticketHere(tx, archive, id);
    const id = await here(oldId);
    if (!id) return undefined;
    if (merged_into ?? follows_id)
      await linkPastTicket(tx, id, {
        merged_into: await here(merged_into),
        follows_id: await here(follows_id),
      });
    for (const { from, to } of activity) {
      const other = await here(from ?? to);
      if (other) await linkPastMerge(tx, id, { [from ? 'from' : 'to']: String(other) });
    }
    return id;
  };

export function readRating(archive: Archive, customers: Customers, given: unknown): Change {
  const rating = readRow(ratingRow, given);
  const past = customerOf(customers, rating.customer_id);
  const { user_id: agent_id, author_name: agent_name } = authorOf(
    archive.member(rating.agent_id),
    rating.agent_name ?? FORMER_MEMBER,
  );
  return async (tx, { brand }) => {
    const ticket_id = await ticketHere(tx, archive, rating.ticket_id);
    if (rating.ticket_id && !ticket_id) return undefined;
    const customer_id = (await ensurePastCustomers(tx, brand.id, [past]))(past).id;
    return addPastRating(tx, { ...rating, brand_id: brand.id, ticket_id, customer_id, agent_id, agent_name });
  };
}
