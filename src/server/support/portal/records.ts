import type { z } from 'zod';
import type { customerTicket, customerTicketDetail } from '#contracts/support/portal/routes.ts';
import { customerStatus } from '#contracts/support/tickets/status.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { fileLinks } from '#server/platform/files/links.ts';
import { ratingObstacle } from '../ratings/policy.ts';
import { ratingOf } from '../ratings/queries.ts';
import { mayEditOriginal } from '../replies/policy.ts';
import { endOfThread, excerptOf } from '../replies/queries.ts';
import { replyRecord } from '../replies/records.ts';
import type { ActingCustomer } from '../tickets/actors.ts';
import { takesReplies } from '../tickets/policy.ts';
import { requireTicket, type LoadedTicket } from '../tickets/queries.ts';

export function customerTicketRecord(
  desk: Desk,
  { brand }: ActingCustomer,
  { ticket, customer }: LoadedTicket,
): z.output<typeof customerTicket> {
  const unclosed = takesReplies(ticket.status);
  return {
    ...ticket,
    brand_name: brand.name,

    status: customerStatus(ticket.status),
    customer_avatar_name: customer.avatar_name,
    files: fileLinks(desk, ticket.files),
    can: { reply: unclosed, close: unclosed, rate: !ratingObstacle(ticket) },
  };
}

/** Everything that the customer's ticket page shows. */
export async function loadCustomerTicket(
  desk: Desk,
  actor: ActingCustomer,
  ticketId: number,
  latest?: number,
): Promise<z.output<typeof customerTicketDetail>> {
  const loaded = await requireTicket(desk, actor, ticketId);
  const [{ thread, earlier }, rating] = await Promise.all([
    endOfThread(desk, actor, ticketId, latest),
    ratingOf(desk, loaded.ticket),
  ]);
  const edit = mayEditOriginal(loaded.ticket, earlier ? await excerptOf(desk, actor, ticketId) : thread);
  return {
    ticket: { ...customerTicketRecord(desk, actor, loaded), edit },
    earlier,
    replies: thread.map((reply) => replyRecord(desk, actor, loaded, thread, reply)),
    rating,
  };
}
