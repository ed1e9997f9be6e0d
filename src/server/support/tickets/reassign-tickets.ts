import { and, asc, eq, inArray, type SQL } from 'drizzle-orm';
import type { Role } from '#contracts/platform/roles.ts';
import { ACTIVE_STATUSES } from '#contracts/support/tickets/status.ts';
import type { BrandEvent } from '#server/brands/brand/events.ts';
import { brandById } from '#server/brands/brand/queries.ts';
import { userById } from '#server/identity/auth/users.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import { transact, type Tx } from '#server/platform/desk/desk.ts';
import { beginLongJob, type LongJob } from '#server/platform/jobs/long-jobs.ts';
import { autoAssignee, findAssignee, requireAssignee } from '../assignment/assignees.ts';
import { changeTicket } from './change-ticket.ts';
import { lockTickets } from './queries.ts';
import { tickets } from './schema.ts';

interface Handover {
  brandId: number;
  leaverId: number;
  successorId: number | undefined;
  by: { id: number; role: Role };
}

const heldBy = ({ brandId, leaverId }: Handover): SQL | undefined =>
  and(
    eq(tickets.brand_id, brandId),
    eq(tickets.assigned_to, leaverId),
    inArray(tickets.status, ACTIVE_STATUSES),
  );

export const handOnTickets: LongJob<Handover> = {
  name: 'hand on tickets',
  async run(desk, handover) {
    const { db } = desk;
    const { brandId, successorId, by } = handover;
    const brand = await brandById(desk, brandId);
    const user = await userById(desk, by.id);
    const theirs = await db
      .select({ id: tickets.id })
      .from(tickets)
      .where(heldBy(handover))
      .orderBy(asc(tickets.id));
    for (const { id } of theirs) {
      await transact(desk, async (tx) => {
        // The successor may have left in turn.
        const assignee =
          (successorId && (await findAssignee(tx, brand, successorId))) || (await autoAssignee(tx, brand));
        for (const loaded of await lockTickets(tx, and(eq(tickets.id, id), heldBy(handover))))
          await changeTicket(
            tx,
            { brand, user, role: by.role },
            loaded,
            { assignee },
            { type: 'changed', cause: 'member-left' },
          );
      });
    }
  },
};

/** Hands on the active tickets of a member who has left: to the chosen member, else the auto-assign target, else the owner. */
export async function reassignTicketsOfLeaver(tx: Tx, event: BrandEvent): Promise<void> {
  if (event.type !== 'member-left') return;
  const { brand, actor, member, successorId } = event;
  const assignee = successorId
    ? await requireAssignee(tx, brand, successorId)
    : await autoAssignee(tx, brand);
  const by = { id: actor.user.id, role: actor.role };
  const handover = { brandId: brand.id, leaverId: member.id, successorId: assignee?.id, by };
  const count = await tx.db.$count(tickets, heldBy(handover));
  if (count === 0) return;
  await beginLongJob(tx, handOnTickets, handover);

  if (!assignee || assignee.id === actor.user.id) return;
  await notify(tx, [assignee.id], {
    kind: 'tickets.taken_over',
    values: { count, from: member.avatar_name },
    link: `/dashboard/brands/${brand.id}/tickets?assigned_to=me`,
    brand_id: brand.id,
  });
}
