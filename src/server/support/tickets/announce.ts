import type { LiveUpdate } from '#server/grid/outbox/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import type { Audience } from '#server/platform/desk/events.ts';
import { sendLive } from '#server/platform/live/live-channel.ts';
import { readersOf } from './readers.ts';
import type { TicketRow } from './schema.ts';

interface Reach {
  /** The ticket before the change, so that whoever has just lost sight of it hears too. */
  before?: TicketRow;
  /** Only for a change that the customer can see. */
  toCustomer?: boolean;
}

export async function ticketUpdate(desk: Desk, ticket: TicketRow, reach: Reach = {}): Promise<LiveUpdate> {
  const { before, toCustomer } = reach;
  const to = (await readersOf(desk, ticket, before)).map(({ user }): Audience => `user:${user.id}`);
  if (toCustomer) to.push(`customer:${ticket.customer_id}`);
  return { to, message: { type: 'ticket', brandId: ticket.brand_id, ticketId: ticket.id } };
}

/** Has the open pages of those who may see a ticket load it again. */
export async function announceTicket(desk: Desk, ticket: TicketRow, reach?: Reach): Promise<void> {
  const { to, message } = await ticketUpdate(desk, ticket, reach);
  sendLive(desk, to, message);
}
