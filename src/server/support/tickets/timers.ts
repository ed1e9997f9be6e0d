import { dueAfter } from '#server/brands/hours/open-hours.ts';
import type { Actor } from './actors.ts';
import { isActive } from './policy.ts';
import type { TicketRow } from './schema.ts';

type Timed = Pick<TicketRow, 'status' | 'waiting_since' | 'snoozed_until'>;
type Timers = Partial<Pick<TicketRow, 'due_at' | 'quiet_since'>>;

const waitOf = ({ status, waiting_since }: Timed): Date | null => (isActive(status) ? waiting_since : null);

/** How a change moves a ticket's timers, besides the new start that a person's message gives. */
export function timersAfter(actor: Actor, before: Timed, after: Timed, now: Date): Timers {
  const timers: Timers = {};
  const wait = waitOf(after);
  if (wait?.getTime() !== waitOf(before)?.getTime()) timers.due_at = wait && dueAfter(actor.brand, wait);

  const crosses = isActive(before.status) !== isActive(after.status);
  const wakes = before.snoozed_until !== null && after.snoozed_until === null;
  // A rule starts no timer, or two of them could pass a ticket to and fro for ever.
  if (actor.rule) {
    if (crosses && isActive(after.status)) timers.quiet_since = null;
  } else if (crosses || wakes) timers.quiet_since = now;
  return timers;
}
