import { mayMention, mentionsIn } from '#contracts/support/notifications/mentions.ts';
import { teamOf } from '#server/brands/brand/queries.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import type { Staff } from '../tickets/actors.ts';
import { canSee, sharesByMention } from '../tickets/policy.ts';
import { requireTicket } from '../tickets/queries.ts';
import type { TicketRow } from '../tickets/schema.ts';
import { shareTicket } from '../tickets/sharing.ts';
import { ticketNotice } from './tell-staff.ts';

const mentionedIn = (text: string, team: UserRow[]): number[] =>
  mentionsIn(text, team).flatMap((meant) => (meant.length === 1 ? meant.map(({ id }) => id) : []));

/**
 * Notifies those whom a private text mentions, if the text `before` did not and they may see the ticket. Where the
 * brand allows it, whoever works on the ticket thereby lets them see it.
 */
export async function tellMentioned(
  tx: Tx,
  author: Staff,
  written: TicketRow,
  text: string,
  before = '',
): Promise<void> {
  if (!mayMention(text)) return;
  const { brand } = author;
  const team = await teamOf(tx, brand.id);
  const everyone = team.map(({ user }) => user);
  const mentioned = mentionedIn(text, everyone);
  const told = [author.user.id, ...mentionedIn(before, everyone)];
  const named = team
    .filter(({ user }) => mentioned.includes(user.id) && !told.includes(user.id))
    .map(({ user, role }) => ({ brand, user, role }));
  const strangers = named.filter((member) => !canSee(member, written)).map(({ user }) => user.id);
  const shares = strangers.length > 0 && sharesByMention(author, written);
  const ticket = shares ? await shareTicket(tx, author, written.id, strangers) : written;
  const userIds = named.filter((member) => canSee(member, ticket)).map(({ user }) => user.id);
  await notify(tx, userIds, ticketNotice(ticket, { kind: 'ticket.mentioned', by: author.user.avatar_name }));
}

/** What the author of a private text should know of its mentions that reach nobody. */
export async function mentionWarning(
  desk: Desk,
  author: Staff,
  ticketId: number,
  text: string,
): Promise<string | undefined> {
  if (!mayMention(text)) return undefined;
  const { ticket } = await requireTicket(desk, { brand: author.brand }, ticketId);
  const team = (await teamOf(desk, ticket.brand_id)).map(({ user, role }) => ({
    avatar_name: user.avatar_name,
    isReader: canSee({ brand: author.brand, user, role }, ticket),
  }));
  const warnings = mentionsIn(text, team).flatMap((meant) => {
    const names = meant.map(({ avatar_name }) => avatar_name).join(' or ');
    if (meant.length > 1) return `Nobody was notified of a mention that could mean ${names}.`;
    return meant[0]?.isReader ? [] : `${names} cannot see this ticket, and was not notified.`;
  });
  return [...new Set(warnings)].join(' ') || undefined;
}
