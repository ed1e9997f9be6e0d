import { teamOf } from '#server/brands/brand/queries.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { Staff } from '../tickets/actors.ts';
import { readersOf } from '../tickets/readers.ts';
import type { TicketRow } from '../tickets/schema.ts';
import { ticketNotice } from './tell-staff.ts';

/** `@first`, `@first.last` or `@First Last`, but not the middle of an e-mail address. */
const MENTION = /(?<![\p{L}\p{N}])@([a-z\d]+)(?:[. ]([a-z\d]+))?/giu;

/** A full name is tried first. A first name alone counts when only one member has it. */
function mentionedIn(text: string, team: UserRow[]): number[] {
  const names = team.map(({ id, avatar_name }) => {
    const [first, last = 'resident'] = avatar_name.toLowerCase().split(/[. ]/);
    return { id, first, last };
  });
  return Array.from(text.toLowerCase().matchAll(MENTION)).flatMap(([, first, last]) => {
    const namesakes = names.filter((name) => name.first === first);
    const meant =
      namesakes.find((name) => name.last === last) ??
      namesakes.find((name) => name.last === 'resident' || namesakes.length === 1);
    return meant?.id ?? [];
  });
}

/** Notifies those whom a private text mentions, if they may see the ticket and the text `before` did not. */
export async function tellMentioned(
  tx: Tx,
  author: Staff,
  ticket: TicketRow,
  text: string,
  before = '',
): Promise<void> {
  if (!text.includes('@')) return;
  const team = (await teamOf(tx, ticket.brand_id)).map(({ user }) => user);
  const mentioned = mentionedIn(text, team);
  const told = [author.user.id, ...mentionedIn(before, team)];
  const userIds = (await readersOf(tx, ticket))
    .map(({ user }) => user.id)
    .filter((id) => mentioned.includes(id) && !told.includes(id));
  await notify(tx, userIds, ticketNotice(ticket, { kind: 'ticket.mentioned', by: author.user.avatar_name }));
}
