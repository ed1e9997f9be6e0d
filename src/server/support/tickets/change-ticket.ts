import { eq } from 'drizzle-orm';
import { customerStatus, type Status } from '#contracts/support/tickets/status.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { publish } from '#server/integrations/webhooks/publish.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { preparedByColumns, type Slots } from '#server/platform/database/prepared.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { findAssignee, nextAssignee } from '../assignment/assignees.ts';
import { rememberTags } from '../tags/tags.ts';
import { nameOf, type Actor } from './actors.ts';
import { announceTicket } from './announce.ts';
import { isActive } from './policy.ts';
import type { LoadedTicket } from './queries.ts';
import { ticketActivity, tickets, type TicketRow } from './schema.ts';

export interface Change extends Partial<
  Omit<
    TicketRow,
    'id' | 'brand_id' | 'customer_id' | 'assigned_to' | 'created_by' | 'created_at' | 'updated_at'
  >
> {
  assignee?: UserRow | null;
  /** The public thread has changed too. */
  inThread?: boolean;
}

type Entry = Pick<typeof ticketActivity.$inferInsert, 'kind' | 'from' | 'to'>;

const updateRow = preparedByColumns(({ id, ...set }: Slots<Partial<TicketRow>>, db) =>
  db.update(tickets).set(set).where(eq(tickets.id, id)).returning(),
);

/** A ticket that becomes active again after its assignee has left the team is assigned afresh. */
async function heirOf(
  tx: Tx,
  actor: Actor,
  ticket: TicketRow,
  to: Status,
): Promise<UserRow | null | undefined> {
  const reopens = isActive(to) && !isActive(ticket.status);
  if (!reopens || ticket.assigned_to === null) return undefined;
  return (await findAssignee(tx, actor.brand, ticket.assigned_to))
    ? undefined
    : nextAssignee(tx, actor.brand);
}

/**
 * Writes a change to a locked ticket, with its activity entries, and tells open pages. Every move of a status
 * comes through here. Whether the actor may make the change is for the calling operation to decide.
 */
export async function changeTicket(
  tx: Tx,
  actor: Actor,
  loaded: LoadedTicket,
  { assignee: chosen, inThread, ...fields }: Change,
): Promise<LoadedTicket> {
  const { ticket: before } = loaded;
  const { status = before.status, priority = before.priority, tags = before.tags } = fields;
  const { snoozed_until: snooze = before.snoozed_until } = fields;
  const snoozed_until = isActive(status) ? snooze : null;
  const assignee = chosen === undefined ? await heirOf(tx, actor, before, status) : chosen;
  const assigned_to = assignee === undefined ? before.assigned_to : (assignee?.id ?? null);
  const assigneeName = assignee === undefined ? loaded.assigneeName : (assignee?.avatar_name ?? null);

  const now = tx.clock.now();
  const entries: (typeof ticketActivity.$inferInsert)[] = [];
  const record = (by: Actor, entry: Entry): void => {
    entries.push({
      ...entry,
      ticket_id: before.id,
      user_id: by.user?.id,
      actor_name: nameOf(by),
      created_at: now,
    });
  };
  if (status !== before.status) record(actor, { kind: 'status', from: before.status, to: status });
  if (priority !== before.priority) record(actor, { kind: 'priority', from: before.priority, to: priority });
  if (assigned_to !== before.assigned_to) {
    const by = chosen === undefined ? { brand: actor.brand } : actor;
    record(by, { kind: 'assignment', from: loaded.assigneeName, to: assigneeName });
  }

  // Customers see this date, so what follows leaves it alone.
  const updated_at = inThread || entries.length > 0 ? now : before.updated_at;

  const added = tags.filter((tag) => !before.tags.includes(tag));
  const removed = before.tags.filter((tag) => !tags.includes(tag));
  if (added.length + removed.length > 0)
    record(actor, { kind: 'tags', from: removed.join(', ') || null, to: added.join(', ') || null });
  const [from, to] = [before.snoozed_until?.toISOString(), snooze?.toISOString()];
  if (from !== to) record(actor, { kind: 'snooze', from, to });

  const set = { ...fields, status, priority, assigned_to, snoozed_until, updated_at };
  const ticket = theRow(await updateRow(tx, { ...set, id: before.id }));
  if (entries.length > 0) await tx.db.insert(ticketActivity).values(entries);
  await rememberTags(tx, before.brand_id, added);

  const toCustomer = inThread || !!actor.customer || customerStatus(status) !== customerStatus(before.status);
  await announceTicket(tx, ticket, { before, toCustomer });
  const changed = { ...loaded, ticket, assigneeName };
  await publish(tx, actor, changed, { type: 'ticket.updated', before });
  return changed;
}
