import { and, eq, isNotNull } from 'drizzle-orm';
import type { Action } from '#contracts/integrations/rules/routes.ts';
import { STATUS_LABELS, type Priority, type Status } from '#contracts/support/tickets/status.ts';
import { redeliverTicketPurchase } from '#server/commerce/redelivery/from-ticket.ts';
import { redeliveries } from '#server/commerce/redelivery/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/refusal.ts';
import { findAssignee } from '#server/support/assignment/assignees.ts';
import { addNoteByRule } from '#server/support/notes/write-note.ts';
import { replyByRule } from '#server/support/replies/automatic-reply.ts';
import { retagged } from '#server/support/tags/tags.ts';
import type { ActingRule } from '#server/support/tickets/actors.ts';
import { changeTicket } from '#server/support/tickets/change-ticket.ts';
import { movesFrom } from '#server/support/tickets/policy.ts';
import { requireTicket, type LoadedTicket } from '#server/support/tickets/queries.ts';
import type { TicketRow } from '#server/support/tickets/schema.ts';
import { tellCustomer } from '#server/support/tickets/tell-customer.ts';
import { isNews } from '#server/support/tickets/update-ticket.ts';
import { notifyByRule } from './notify-team.ts';
import { inLanguageOf } from './ready-made.ts';

const tagsIn = ({ value }: Action): string[] => String(value).split(', ');

/** Whether the ticket already is as the action would make it, which spares a rule that often matches all its writes. */
export function isSettled(action: Action, ticket: TicketRow): boolean {
  const { type, value } = action;
  if (type === 'add_tag') return tagsIn(action).every((tag) => ticket.tags.includes(tag));
  if (type === 'assign') return ticket.assigned_to === value;
  if (type === 'set_priority') return ticket.priority === value;
  return type === 'set_status' && ticket.status === value;
}

async function assign(
  tx: Tx,
  actor: ActingRule,
  loaded: LoadedTicket,
  { value }: Action,
): Promise<LoadedTicket> {
  const assignee = value === null ? null : await findAssignee(tx, actor.brand, Number(value));
  if (assignee === undefined) throw conflict('The member that it assigns to has left the team.');
  return changeTicket(
    tx,
    actor,
    loaded,
    { assignee },
    { type: 'changed', cause: assignee ? undefined : 'unassigned' },
  );
}

async function setStatus(
  tx: Tx,
  actor: ActingRule,
  loaded: LoadedTicket,
  status: Status,
): Promise<LoadedTicket> {
  const from = loaded.ticket.status;
  if (status !== 'open' && !movesFrom(from).includes(status))
    throw conflict(`A ticket cannot go from ${STATUS_LABELS[from]} to ${STATUS_LABELS[status]}.`);
  const moved = await changeTicket(tx, actor, loaded, { status });
  if (isNews(from, status)) await tellCustomer(tx, actor.brand, moved, { status: true });
  return moved;
}

/** Once for a ticket, or its customer could have copy after copy by writing again. */
async function redeliver(tx: Tx, actor: ActingRule, { ticket }: LoadedTicket): Promise<LoadedTicket> {
  const { ticket_id, requested_by, ended_at } = redeliveries;
  if (
    (await tx.db.$count(
      redeliveries,
      and(eq(ticket_id, ticket.id), eq(requested_by, 'desk'), isNotNull(ended_at)),
    )) > 0
  )
    throw conflict('A rule has already redelivered from this ticket. Another try is for a person to decide.');
  await redeliverTicketPurchase(tx, actor, ticket.id);
  return requireTicket(tx, actor, ticket.id);
}

/** Returns the ticket as it then is. The action's value was checked when its rule was saved. */
export async function perform(
  tx: Tx,
  actor: ActingRule,
  loaded: LoadedTicket,
  action: Action,
): Promise<LoadedTicket> {
  switch (action.type) {
    case 'assign':
      return assign(tx, actor, loaded, action);
    case 'add_tag':
      return changeTicket(tx, actor, loaded, {
        tags: retagged(loaded.ticket.tags, { add_tags: tagsIn(action) }),
      });
    case 'set_priority':
      return changeTicket(tx, actor, loaded, { priority: action.value as Priority });
    case 'set_status':
      return setStatus(tx, actor, loaded, action.value as Status);
    case 'reply':
      return replyByRule(tx, actor, loaded, inLanguageOf(loaded.customer, String(action.value)));
    case 'note':
      await addNoteByRule(tx, actor, loaded, String(action.value));
      return loaded;
    case 'notify':
      return notifyByRule(tx, actor, loaded, action);
    case 'redeliver':
      return redeliver(tx, actor, loaded);
  }
}
