import { and, eq, type SQL } from 'drizzle-orm';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { requireTicket, type LoadedTicket } from './queries.ts';
import { tickets } from './schema.ts';

/** Locks a ticket that a sweep found due, and acts on it unless someone has changed it since. */
export function ifStillDue(
  desk: Desk,
  { brand, id, isDue }: { brand: BrandRow; id: number; isDue: SQL | undefined },
  act: (tx: Tx, loaded: LoadedTicket) => Promise<void>,
): Promise<void> {
  return transact(desk, async (tx) => {
    const [stillDue] = await tx.db
      .select({ id: tickets.id })
      .from(tickets)
      .where(and(eq(tickets.id, id), isDue))
      .for('no key update');
    if (stillDue) await act(tx, await requireTicket(tx, { brand }, id));
  });
}
