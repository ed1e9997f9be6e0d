import type { Action } from '#contracts/integrations/rules/routes.ts';
import { managesTickets } from '#server/brands/brand/policy.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/refusal.ts';
import { tellMembers } from '#server/support/notifications/tell-staff.ts';
import type { ActingRule } from '#server/support/tickets/actors.ts';
import { recordLine } from '#server/support/tickets/change-ticket.ts';
import type { LoadedTicket } from '#server/support/tickets/queries.ts';
import { readersOf } from '#server/support/tickets/readers.ts';

/** Only those who can see the ticket are told. The managers stand in for a missing assignee. */
export async function notifyByRule(
  tx: Tx,
  actor: ActingRule,
  loaded: LoadedTicket,
  { value, message }: Action,
): Promise<LoadedTicket> {
  const { ticket } = loaded;
  const readers = await readersOf(tx, ticket);
  const assignee = readers.find(({ user }) => user.id === ticket.assigned_to);
  const whom = value === 'assignee' ? (assignee?.user.id ?? 'managers') : value;
  const told = readers
    .filter(
      ({ user, role }) =>
        whom === 'team' || whom === user.id || (whom === 'managers' && managesTickets(role)),
    )
    .map(({ user }) => user);
  if (told.length === 0)
    throw conflict('The member that it notifies cannot see this ticket, or has left the team.');
  await tellMembers(tx, actor, ticket, told, {
    kind: 'ticket.flagged',
    by: actor.rule.name,
    message,
    byIm: true,
  });
  const to = told.map(({ avatar_name }) => avatar_name).join(', ');
  return recordLine(tx, actor, loaded, { kind: 'notified', to });
}
