import { and, desc, eq, inArray } from 'drizzle-orm';
import { LIMITS } from '#contracts/platform/limits.ts';
import { previewOf } from '#contracts/platform/links.ts';
import { shorten } from '#contracts/platform/text.ts';
import { MINUTE, SECOND } from '#contracts/platform/time.ts';
import { UNCLOSED_STATUSES } from '#contracts/support/tickets/status.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { noteLastIm } from '../customers/change-customer.ts';
import { addLine } from '../replies/add-line.ts';
import { replyAsCustomer } from '../replies/add-reply.ts';
import type { ActingCustomer } from '../tickets/actors.ts';
import { createTicket } from '../tickets/create-ticket.ts';
import { isActive } from '../tickets/policy.ts';
import { lockTicket, type LoadedTicket } from '../tickets/queries.ts';
import { tickets } from '../tickets/schema.ts';
import { spendTicket } from '../tickets/spend-ticket.ts';

/** Lines that are typed no further apart make one message. */
const PAUSE = (2 * MINUTE) / SECOND;
const SUBJECT_LENGTH = 80;

export interface Written {
  kind: 'im' | 'notecard';
  /** A notecard's name. */
  title: string;
  text: string;
  typed_at: number;
}

/** Locks the latest ticket that takes the customer's replies, and returns its id. */
export async function latestOpenTicket(tx: Tx, actor: ActingCustomer): Promise<number | undefined> {
  const [latest] = await tx.db
    .select({ id: tickets.id })
    .from(tickets)
    .where(and(eq(tickets.customer_id, actor.customer.id), inArray(tickets.status, UNCLOSED_STATUSES)))
    .orderBy(desc(tickets.id))
    .limit(1)
    .for('no key update');
  return latest?.id;
}

/** Returns the reply that holds the line, or null for the ticket's own text. */
async function joinTicket(
  tx: Tx,
  actor: ActingCustomer,
  loaded: LoadedTicket,
  { text, typed_at }: Written,
): Promise<number | null> {
  const { id, status, snoozed_until } = loaded.ticket;
  const last = actor.customer.last_im;
  // Only a reply wakes a ticket that was resolved or snoozed meanwhile.
  const goesOn =
    last?.ticket_id === id &&
    Math.abs(typed_at - last.typed_at) <= PAUSE &&
    isActive(status) &&
    !snoozed_until;
  if (goesOn && (await addLine(tx, actor, loaded, last.reply_id, text))) return last.reply_id;
  return replyAsCustomer(tx, actor, id, { body: text });
}

async function openTicket(tx: Tx, actor: ActingCustomer, { kind, title, text }: Written): Promise<number> {
  await spendTicket(tx, actor);
  const subject = title || previewOf(text.replace(/\s+/g, ' '), SUBJECT_LENGTH);
  const input = {
    customer: actor.customer,
    channel: kind,
    subject: shorten(subject, LIMITS.subject - 1),
    body: text,
  };
  return (await createTicket(tx, actor, input)).ticket.id;
}

/**
 * Puts an IM on the customer's latest open ticket or a new one, and a notecard on a new one. Returns the ticket's id if
 * the customer has yet to be told it in this window.
 */
export async function takeMessage(
  tx: Tx,
  actor: ActingCustomer,
  written: Written,
): Promise<number | undefined> {
  const latest = written.kind === 'im' ? await latestOpenTicket(tx, actor) : undefined;
  const open = latest ? await lockTicket(tx, actor, latest) : undefined;
  const ticket_id = open?.ticket.id ?? (await openTicket(tx, actor, written));
  // A rule that answers the reply must already find the customer in the IM window.
  if (open && actor.customer.last_im?.ticket_id !== ticket_id)
    await noteLastIm(tx, actor.customer, { ticket_id, reply_id: null, typed_at: 0 });
  const reply_id = open ? await joinTicket(tx, actor, open, written) : null;
  // A line is never added to a notecard's text.
  const typed_at = written.kind === 'im' ? written.typed_at : 0;
  await noteLastIm(tx, actor.customer, { ticket_id, reply_id, typed_at });
  return actor.customer.last_im?.ticket_id === ticket_id ? undefined : ticket_id;
}
