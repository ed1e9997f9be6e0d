import { and, count, countDistinct, desc, eq, gte } from 'drizzle-orm';
import type { z } from 'zod';
import type { redelivery } from '#contracts/commerce/redelivery/records.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { lastDays } from '#server/support/insights/days.ts';
import type { LoadedTicket } from '#server/support/tickets/queries.ts';
import { redeliveries, type RedeliveryRow } from './schema.ts';

const LATEST_SELF_SERVICE = 3;

export function redeliveryRecord({ clock }: Desk, row: RedeliveryRow): z.output<typeof redelivery> {
  const isWaiting = row.status === 'waiting';
  return {
    ...row,
    purchase_id: row.sale_id,
    waits_for_recipient: isWaiting && row.ready_until <= clock.now(),
    can_change: isWaiting && row.ticket_id !== null,
  };
}

export async function loadRedelivery(desk: Desk, id: number): Promise<z.output<typeof redelivery>> {
  return redeliveryRecord(
    desk,
    theRow(await desk.db.select().from(redeliveries).where(eq(redeliveries.id, id))),
  );
}

export async function redeliveriesBeside(
  desk: Desk,
  { ticket, customer }: LoadedTicket,
): Promise<z.output<typeof redelivery>[]> {
  const latestFirst = desc(redeliveries.id);
  const own = await desk.db
    .select()
    .from(redeliveries)
    .where(eq(redeliveries.ticket_id, ticket.id))
    .orderBy(latestFirst);
  const selfService = await desk.db
    .select()
    .from(redeliveries)
    .where(and(eq(redeliveries.customer_id, customer.id), eq(redeliveries.requested_by, 'customer')))
    .orderBy(latestFirst)
    .limit(LATEST_SELF_SERVICE);
  return [...own, ...selfService].map((row) => redeliveryRecord(desk, row));
}

export async function redeliveryInsights(
  { db, clock }: Desk,
  brandId: number,
  { days, tz }: { days: number; tz: string },
): Promise<{ self_service: number; self_service_customers: number; by_team: number }> {
  const [from = clock.now()] = lastDays(clock.now(), days, tz).bounds;
  const rows = await db
    .select({
      by: redeliveries.requested_by,
      offers: count(),
      customers: countDistinct(redeliveries.customer_id),
    })
    .from(redeliveries)
    .where(
      and(
        eq(redeliveries.brand_id, brandId),
        eq(redeliveries.status, 'offered'),
        gte(redeliveries.created_at, from),
      ),
    )
    .groupBy(redeliveries.requested_by);
  const own = rows.find(({ by }) => by === 'customer');
  return {
    self_service: own?.offers ?? 0,
    self_service_customers: own?.customers ?? 0,
    by_team: rows.reduce((sum, row) => sum + (row === own ? 0 : row.offers), 0),
  };
}
