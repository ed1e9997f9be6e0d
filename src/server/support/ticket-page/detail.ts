import { and, eq } from 'drizzle-orm';
import type { z } from 'zod';
import type { ticketDetail as schema } from '#contracts/support/ticket-page/records.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { cardOf } from '../customer-cards/queries.ts';
import { notesOf } from '../notes/queries.ts';
import { ratingOf } from '../ratings/queries.ts';
import { endOfThread } from '../replies/queries.ts';
import { staffReplies } from '../replies/records.ts';
import type { Staff } from '../tickets/actors.ts';
import { visibleTo } from '../tickets/policy.ts';
import { activityOf, type LoadedTicket } from '../tickets/queries.ts';
import { ticketRecord } from '../tickets/records.ts';
import { tickets } from '../tickets/schema.ts';

/** A ticket with its thread, or the `latest` replies of it, and its customer. */
export async function detailOf(
  desk: Desk,
  staff: Staff,
  loaded: LoadedTicket,
  latest?: number,
): Promise<z.output<typeof schema>> {
  const ticketId = loaded.ticket.id;
  const [{ thread, earlier }, notes, activity, rating, customer] = await Promise.all([
    endOfThread(desk, staff, ticketId, latest),
    notesOf(desk, staff, ticketId),
    activityOf(desk, { ticketId }),
    ratingOf(desk, loaded.ticket),
    cardOf(desk, staff, loaded),
  ]);
  const replies = staffReplies(desk, staff, loaded, thread);
  const { merged_into } = loaded.ticket;
  const can_follow_merge =
    merged_into !== null &&
    (await desk.db.$count(tickets, and(eq(tickets.id, merged_into), visibleTo(staff)))) > 0;
  return {
    ticket: ticketRecord(desk, staff, loaded),
    can_follow_merge,
    shared_with: staff.brand.mentions_give_access ? loaded.ticket.shared_with : [],
    replies,
    earlier,
    notes,
    activity,
    rating,
    customer,
  };
}
