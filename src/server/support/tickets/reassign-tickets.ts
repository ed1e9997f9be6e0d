import { and, eq, inArray } from 'drizzle-orm';
import { ACTIVE_STATUSES } from '#contracts/support/tickets/status.ts';
import type { BrandEvent } from '#server/brands/brand/events.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { autoAssignee, requireAssignee } from '../assignment/assignees.ts';
import { changeTicket } from './change-ticket.ts';
import { lockTickets } from './queries.ts';
import { tickets } from './schema.ts';

/** Hands on the active tickets of a member who has left: to the chosen member, else the auto-assign target, else the owner. */
export async function reassignTicketsOfLeaver(tx: Tx, event: BrandEvent): Promise<void> {
  if (event.type !== 'member-left') return;
  const { brand, actor, member, successorId } = event;
  const assignee = successorId
    ? await requireAssignee(tx, brand, successorId)
    : await autoAssignee(tx, brand);
  const theirs = await lockTickets(
    tx,
    and(
      eq(tickets.brand_id, brand.id),
      eq(tickets.assigned_to, member.id),
      inArray(tickets.status, ACTIVE_STATUSES),
    ),
  );
  for (const loaded of theirs)
    await changeTicket(tx, actor, loaded, { assignee }, { type: 'changed', cause: 'member-left' });

  if (theirs.length === 0 || !assignee || assignee.id === actor.user.id) return;
  await notify(tx, [assignee.id], {
    kind: 'tickets.taken_over',
    values: { count: theirs.length, from: member.avatar_name },
    link: `/dashboard/brands/${brand.id}/tickets?assigned_to=me`,
    brand_id: brand.id,
  });
}
