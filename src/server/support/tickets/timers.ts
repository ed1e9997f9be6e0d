import { and, asc, eq, gt, inArray, isNotNull, sql } from 'drizzle-orm';
import { ACTIVE_STATUSES } from '#contracts/support/tickets/status.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import type { BrandEvent } from '#server/brands/brand/events.ts';
import { findBrand } from '#server/brands/brand/queries.ts';
import { dueAfter } from '#server/brands/hours/open-hours.ts';
import { givenRows } from '#server/platform/database/arrays.ts';
import { transact, type Tx } from '#server/platform/desk/desk.ts';
import { beginLongJob, type LongJob } from '#server/platform/jobs/long-jobs.ts';
import type { Actor } from './actors.ts';
import { isAwake } from './past-tickets.ts';
import { isActive } from './policy.ts';
import { tickets, type TicketRow } from './schema.ts';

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

const BATCH = 200;

/** Returns the last id that it reached, if there may be more. */
async function retimeBatch(tx: Tx, brandId: number, afterId: number): Promise<number | undefined> {
  const waiting = await tx.db
    .select({ id: tickets.id, since: tickets.waiting_since, due_at: tickets.due_at })
    .from(tickets)
    .where(
      and(
        eq(tickets.brand_id, brandId),
        inArray(tickets.status, ACTIVE_STATUSES),
        isNotNull(tickets.waiting_since),
        isAwake,
        gt(tickets.id, afterId),
      ),
    )
    .orderBy(asc(tickets.id))
    .limit(BATCH)
    .for('no key update');
  // Read under those locks, so that of two jobs the later one writes the later promise.
  const brand = await findBrand(tx, brandId);
  if (!brand) return undefined;
  const moved = waiting.flatMap(({ id, since, due_at }) => {
    const due = since && dueAfter(brand, since);
    return due?.getTime() === due_at?.getTime() ? [] : { id, due };
  });
  if (moved.length > 0) {
    const rows = givenRows(moved, {
      id: ['integer', ({ id }) => id],
      due: ['timestamptz', ({ due }) => due?.toISOString() ?? null],
    });
    await tx.db
      .update(tickets)
      .set({ due_at: sql`given.due` })
      .from(rows)
      .where(eq(tickets.id, sql`given.id`));
  }
  return waiting.length === BATCH ? waiting.at(-1)?.id : undefined;
}

/** Gives a brand's waiting tickets the due times of its present promise and hours. */
export const retimeTickets: LongJob<{ brandId: number }> = {
  name: 'retime-tickets',
  // A request that read the brand just before the change may store its ticket just after the first run.
  runsTwice: true,
  async run(desk, { brandId }) {
    for (let reached: number | undefined = 0; reached !== undefined;) {
      const afterId: number = reached;
      reached = await transact(desk, (tx) => retimeBatch(tx, brandId, afterId));
    }
    await announceBrandChange(desk, brandId, 'brand');
  },
};

export async function retimeOnNewPromise(tx: Tx, { type, brand }: BrandEvent): Promise<void> {
  if (type === 'promise-changed') await beginLongJob(tx, retimeTickets, { brandId: brand.id });
}
