import { and, asc, eq, gt, inArray, isNotNull, sql } from 'drizzle-orm';
import { ACTIVE_STATUSES } from '#contracts/support/tickets/status.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import type { BrandEvent } from '#server/brands/brand/events.ts';
import { findBrand } from '#server/brands/brand/queries.ts';
import { dueAfter } from '#server/brands/hours/open-hours.ts';
import { givenRows } from '#server/platform/database/arrays.ts';
import { transact, type Tx } from '#server/platform/desk/desk.ts';
import { beginLongJob, type LongJob } from '#server/platform/jobs/long-jobs.ts';
import { isAwake } from './past-tickets.ts';
import { tickets } from './schema.ts';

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
