import { and, count, desc, eq, exists, inArray, isNull, or, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { notification } from '#contracts/platform/notifications.ts';
import type { NotificationScope } from '#contracts/support/notifications/routes.ts';
import { membershipsOf } from '#server/brands/brand/queries.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { wordNews } from '#server/identity/notifications/catalogue.ts';
import { notifications } from '#server/identity/notifications/schema.ts';
import { countWhere } from '#server/platform/database/aggregates.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { visibleInAny } from '../tickets/policy.ts';
import { tickets } from '../tickets/schema.ts';

export function inScope({ brand_id, system_only }: NotificationScope): SQL | undefined {
  if (brand_id !== undefined) return eq(notifications.brand_id, brand_id);
  return system_only ? isNull(notifications.brand_id) : undefined;
}

export async function shownTo(desk: Desk, user: UserRow): Promise<SQL | undefined> {
  const memberships = await membershipsOf(desk, user.id);
  const brandIds = memberships.map(({ brand }) => brand.id);
  const visibleTicket = desk.db
    .select({ id: tickets.id })
    .from(tickets)
    .where(and(eq(tickets.id, notifications.ticket_id), visibleInAny(user, memberships)));
  return and(
    eq(notifications.user_id, user.id),
    eq(notifications.dismissed, false),
    or(isNull(notifications.brand_id), inArray(notifications.brand_id, brandIds)),
    or(isNull(notifications.ticket_id), exists(visibleTicket)),
  );
}

export async function listNotifications(
  desk: Desk,
  user: UserRow,
  query: NotificationScope & { unreadOnly: boolean; limit: number; offset: number },
): Promise<{
  notifications: z.output<typeof notification>[];
  total: number;
  unread_count: number;
  unread_elsewhere: { brand_id: number | null; count: number }[];
}> {
  const shown = await shownTo(desk, user);
  const unread = eq(notifications.read, false);
  const [page, counts] = await Promise.all([
    desk.db
      .select()
      .from(notifications)
      .where(and(shown, inScope(query), query.unreadOnly ? unread : undefined))
      .orderBy(desc(notifications.created_at), desc(notifications.id))
      .limit(query.limit)
      .offset(query.offset),
    desk.db
      .select({
        brand_id: notifications.brand_id,
        isAsked: sql<boolean>`coalesce(bool_and(${inScope(query) ?? sql`true`}), false)`,
        all: count(),
        unread: countWhere(unread),
      })
      .from(notifications)
      .where(shown)
      .groupBy(notifications.brand_id)
      .orderBy(notifications.brand_id),
  ]);
  const sumOf = (figure: 'all' | 'unread'): number =>
    counts.reduce((sum, row) => sum + (row.isAsked ? row[figure] : 0), 0);
  return {
    notifications: page.map((row) => ({ ...row, message: wordNews(row) })),
    total: sumOf(query.unreadOnly ? 'unread' : 'all'),
    unread_count: sumOf('unread'),
    unread_elsewhere: counts
      .filter((row) => !row.isAsked && row.unread > 0)
      .map((row) => ({ brand_id: row.brand_id, count: row.unread })),
  };
}
