import { and, asc, eq, isNull, or, sql, type SQL } from 'drizzle-orm';
import { QUEUE_LIMITS } from '#contracts/support/tickets/rules.ts';
import type { View, ViewRecord } from '#contracts/support/views/routes.ts';
import { managesTickets } from '#server/brands/brand/policy.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { whichTickets } from '../queues/list.ts';
import type { Staff } from '../tickets/actors.ts';
import { tickets } from '../tickets/schema.ts';
import { views, type ViewRow } from './schema.ts';

export function viewsOf({ db }: Desk, { brand, user }: Staff): Promise<ViewRow[]> {
  return db
    .select()
    .from(views)
    .where(and(eq(views.brand_id, brand.id), or(isNull(views.user_id), eq(views.user_id, user.id))))
    .orderBy(asc(views.id));
}

export function viewRecord({ role }: Staff, view: ViewRow): ViewRecord {
  const shared = view.user_id === null;
  return { ...view, shared, can: { edit: !shared || managesTickets(role) } };
}

/** One statement counts them all, and each count stops just past the cap. */
export async function countedViews(desk: Desk, staff: Staff): Promise<View[]> {
  const rows = await viewsOf(desk, staff);
  if (rows.length === 0) return [];
  const cap = QUEUE_LIMITS.viewCount;
  const counts = await Promise.all(
    rows.map(async ({ filters }): Promise<SQL> => {
      const which = await whichTickets(desk, staff, filters);
      const first = desk.db
        .select({ id: tickets.id })
        .from(tickets)
        .where(which)
        .limit(cap + 1);
      return sql`(select count(*)::integer from ${first} as first)`;
    }),
  );
  const { found } = theRow(
    await desk.db
      .select({ found: sql<number[]>`array[${sql.join(counts, sql`, `)}]` })
      .from(brands)
      .where(eq(brands.id, staff.brand.id)),
  );
  return rows.map((row, at) => {
    const count = found[at] ?? 0;
    return { ...viewRecord(staff, row), count: Math.min(count, cap), count_capped: count > cap };
  });
}
