import { and, eq, ne, sql, type SQL } from 'drizzle-orm';
import { customerStatus, type CustomerStatus, type Status } from '#contracts/support/tickets/status.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { ticketCounts, tickets } from './schema.ts';

/** The counters under the tickets' name, so that a list's own condition counts it. */
export const COUNTED = sql`${ticketCounts} as tickets`;

export const amount = (condition: SQL = sql`true`): SQL<number> =>
  sql<number>`coalesce(sum(amount) filter (where ${condition}), 0)`;

/** A member's tickets by status. Open ones count as pending, archived ones as closed, and the trash not at all. */
export async function ticketsByStatus(
  { db }: Desk,
  brandId: number,
  userId: number,
): Promise<Record<CustomerStatus, number>> {
  const rows = await db
    .select({ status: sql<Status>`status`, held: amount() })
    .from(COUNTED)
    .where(and(eq(tickets.brand_id, brandId), eq(tickets.assigned_to, userId), ne(tickets.status, 'trash')))
    .groupBy(tickets.status);
  const counts = { pending: 0, in_progress: 0, resolved: 0, closed: 0 };
  for (const { status, held } of rows) counts[customerStatus(status)] += held;
  return counts;
}
