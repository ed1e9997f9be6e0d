import { and, eq, isNotNull, isNull, lte, or } from 'drizzle-orm';
import { DAY, later } from '#contracts/platform/time.ts';
import type { Status } from '#contracts/support/tickets/status.ts';
import { brands, type BrandRow } from '#server/brands/brand/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { changeTicket } from './change-ticket.ts';
import { ifStillDue } from './if-still-due.ts';
import { isAwake } from './past-tickets.ts';
import { tickets } from './schema.ts';
import { tellCustomer } from './tell-customer.ts';
import { isNews } from './update-ticket.ts';

/** For one brand in one sweep, so that a backlog never holds up the desk. The next sweep goes on. */
const MAX_MOVES = 500;

async function moveQuietTickets(
  desk: Desk,
  brand: BrandRow,
  from: Status,
  to: Status,
  days: number,
): Promise<void> {
  const isDue = and(
    eq(tickets.brand_id, brand.id),
    eq(tickets.status, from),
    isAwake,
    lte(tickets.updated_at, later(desk.clock.now(), -days * DAY)),
  );
  const due = await desk.db.select({ id: tickets.id }).from(tickets).where(isDue).limit(MAX_MOVES);
  for (const { id } of due) {
    await ifStillDue(desk, { brand, id, isDue }, async (tx, loaded) => {
      const moved = await changeTicket(tx, { brand }, loaded, { status: to });
      if (isNews(from, to)) await tellCustomer(tx, brand, moved, { status: true });
    });
  }
}

/** Closes resolved tickets and archives closed ones, once they have been quiet for the brand's number of days. */
export async function sweepTickets(desk: Desk): Promise<void> {
  const tidy = or(isNotNull(brands.auto_close_days), isNotNull(brands.auto_archive_days));
  for (const brand of await desk.db
    .select()
    .from(brands)
    .where(and(tidy, isNull(brands.deleted_at)))) {
    if (brand.auto_close_days)
      await moveQuietTickets(desk, brand, 'resolved', 'closed', brand.auto_close_days);
    if (brand.auto_archive_days)
      await moveQuietTickets(desk, brand, 'closed', 'archived', brand.auto_archive_days);
  }
}
