import { eq } from 'drizzle-orm';
import type { Settlement } from '#contracts/support/tickets/records.ts';
import { customerStatus, type Status } from '#contracts/support/tickets/status.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { preparedByColumns, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { findAssignee, nextAssignee } from '../assignment/assignees.ts';
import { rememberTags } from '../tags/tags.ts';
import { nameOf, type Actor, type Staff } from './actors.ts';
import { reportTicket, type Happening } from './events.ts';
import { isActive } from './policy.ts';
import type { LoadedTicket } from './queries.ts';
import { ticketActivity, tickets, type TicketRow } from './schema.ts';
import { timersAfter } from './timers.ts';

export interface Change extends Partial<
  Omit<
    TicketRow,
    | 'id'
    | 'brand_id'
    | 'customer_id'
    | 'assigned_to'
    | 'author_kind'
    | 'created_by'
    | 'due_at'
    | 'created_at'
    | 'updated_at'
  >
> {
  assignee?: UserRow | null;
  /** Whether a message that the customer can read is written or edited along with it. */
  changesPublicThread?: boolean;
}

type Entry = Pick<typeof ticketActivity.$inferInsert, 'kind' | 'from' | 'to'>;

const updateRow = preparedByColumns(({ id, ...set }: Placeholders<Partial<TicketRow>>, db) =>
  db.update(tickets).set(set).where(eq(tickets.id, id)).returning(),
);

/** A ticket that becomes active again after its assignee has left the team is assigned afresh. */
async function assigneeOnReopening(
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

/** Writes the row and its activity entries. */
async function writeChange(
  tx: Tx,
  actor: Actor,
  loaded: LoadedTicket,
  { assignee: chosen, changesPublicThread, ...fields }: Change,
): Promise<LoadedTicket> {
  const { ticket: before } = loaded;
  const { status = before.status, priority = before.priority, tags = before.tags } = fields;
  const { snoozed_until: snooze = before.snoozed_until } = fields;
  const snoozed_until = isActive(status) ? snooze : null;
  const assignee = chosen === undefined ? await assigneeOnReopening(tx, actor, before, status) : chosen;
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
      rule_name: by.rule?.name,
      created_at: now,
    });
  };
  if (status !== before.status) record(actor, { kind: 'status', from: before.status, to: status });
  if (priority !== before.priority) record(actor, { kind: 'priority', from: before.priority, to: priority });
  if (assigned_to !== before.assigned_to) {
    const by = chosen === undefined || actor.customer ? { brand: actor.brand } : actor;
    record(by, { kind: 'assignment', from: loaded.assigneeName, to: assigneeName });
  }

  // Customers see `updated_at`. Tags and snoozes are the team's own business, so they are recorded after it is set.
  const updated_at = changesPublicThread || entries.length > 0 ? now : before.updated_at;

  const added = tags.filter((tag) => !before.tags.includes(tag));
  const removed = before.tags.filter((tag) => !tags.includes(tag));
  if (added.length + removed.length > 0)
    record(actor, { kind: 'tags', from: removed.join(', ') || null, to: added.join(', ') || null });
  const [from, to] = [before.snoozed_until?.toISOString(), snooze?.toISOString()];
  if (from !== to) record(actor, { kind: 'snooze', from, to });

  const { waiting_since = before.waiting_since } = fields;
  const timers = timersAfter(actor, before, { status, waiting_since, snoozed_until }, now);
  const set = { ...timers, ...fields, status, priority, assigned_to, snoozed_until, updated_at };
  const ticket = theRow(await updateRow(tx, { ...set, id: before.id }));
  if (entries.length > 0) await tx.db.insert(ticketActivity).values(entries);
  await rememberTags(tx, before.brand_id, added);

  return { ...loaded, ticket, assigneeName };
}

/**
 * The one way in which a locked ticket changes. `alongside` then writes what goes with the change, such as a reply,
 * and says what happened, which the subscribers hear last. Whether the actor may do it is for the caller to decide.
 */
export async function changeTicketWith<What extends Happening>(
  tx: Tx,
  actor: Actor,
  loaded: LoadedTicket,
  change: Change,
  alongside: (after: LoadedTicket) => What | Promise<What>,
): Promise<What & { after: LoadedTicket }> {
  const before = loaded.ticket;
  const after = await writeChange(tx, actor, loaded, change);
  const what = await alongside(after);
  const isPublic =
    !!change.changesPublicThread ||
    !!actor.customer ||
    customerStatus(after.ticket.status) !== customerStatus(before.status);
  await reportTicket(tx, { ...what, actor, before, after, isPublic });
  return { ...what, after };
}

/** A change with nothing more to write. */
export async function changeTicket(
  tx: Tx,
  actor: Actor,
  loaded: LoadedTicket,
  change: Change,
  what: Happening = { type: 'changed' },
): Promise<LoadedTicket> {
  return (await changeTicketWith(tx, actor, loaded, change, () => what)).after;
}

/** Leaves a line about a merge in both threads. */
export async function recordMerge(
  { db, clock }: Tx,
  { user }: Staff,
  fromId: number,
  intoId: number,
): Promise<void> {
  const entry = {
    kind: 'merge',
    user_id: user.id,
    actor_name: user.avatar_name,
    created_at: clock.now(),
  } as const;
  await db.insert(ticketActivity).values([
    { ...entry, ticket_id: fromId, to: String(intoId) },
    { ...entry, ticket_id: intoId, from: String(fromId) },
  ]);
}

/** Leaves a line in the thread of a locked ticket, about something that does not change the ticket itself. */
export async function recordLine(
  tx: Tx,
  actor: Actor,
  loaded: LoadedTicket,
  entry: Entry & { settlement?: Settlement },
): Promise<LoadedTicket> {
  const { after } = await changeTicketWith(tx, actor, loaded, {}, async () => {
    await tx.db.insert(ticketActivity).values({
      ...entry,
      ticket_id: loaded.ticket.id,
      user_id: actor.user?.id,
      actor_name: nameOf(actor),
      rule_name: actor.rule?.name,
      created_at: tx.clock.now(),
    });
    return { type: 'changed' };
  });
  return after;
}

/** The same, about a redelivery or a refund. */
export async function recordSettlement(
  tx: Tx,
  actor: Actor,
  loaded: LoadedTicket,
  kind: 'redelivery' | 'refund',
  settlement: Settlement,
): Promise<void> {
  await recordLine(tx, actor, loaded, { kind, settlement });
}
