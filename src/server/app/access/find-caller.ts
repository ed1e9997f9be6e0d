import { and, eq, gt, isNull } from 'drizzle-orm';
import type { Cover } from '#server/billing/subscriptions/queries.ts';
import { covers, plans, subscriptions } from '#server/billing/subscriptions/schema.ts';
import type { Membership } from '#server/brands/brand/queries.ts';
import { brands, members } from '#server/brands/brand/schema.ts';
import { sessions, users } from '#server/identity/auth/schema.ts';
import { noteSeen, type Session } from '#server/identity/auth/sessions.ts';
import { prepared, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { tokenSubject } from '#server/platform/http/tokens.ts';

const selectCaller = prepared(
  ($: Placeholders<{ sessionId: string; now: Date; brandId: number | null }>, db) =>
    db
      .select({
        user: users,
        last_seen_at: sessions.last_seen_at,
        role: members.role,
        brand: brands,
        grace_until: covers.grace_until,
        subscription: subscriptions,
        plan: plans,
      })
      .from(sessions)
      .innerJoin(users, eq(users.id, sessions.user_id))
      .leftJoin(members, and(eq(members.user_id, users.id), eq(members.brand_id, $.brandId)))
      .leftJoin(brands, and(eq(brands.id, members.brand_id), isNull(brands.deleted_at)))
      .leftJoin(covers, eq(covers.brand_id, brands.id))
      .leftJoin(subscriptions, eq(subscriptions.id, covers.subscription_id))
      .leftJoin(plans, eq(plans.id, subscriptions.plan_id))
      .where(and(eq(sessions.id, $.sessionId), gt(sessions.expires_at, $.now))),
);

/** A staff session, with its place in a brand and that brand's cover. Nearly every request needs all three. */
export async function findCaller(
  desk: Desk,
  token: string | undefined,
  brandId: number | null,
): Promise<{ session: Session; membership?: Membership; cover: Cover } | undefined> {
  const sessionId = await tokenSubject(desk, 'staff', token);
  if (!sessionId) return undefined;
  const [found] = await selectCaller(desk, { sessionId, now: desk.clock.now(), brandId });
  if (!found) return undefined;
  await noteSeen(desk, sessionId, found);
  const { user, brand, role } = found;
  return {
    session: { sessionId, user },
    membership: brand && role ? { brand, role } : undefined,
    cover: found,
  };
}
