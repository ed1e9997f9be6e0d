import { desc, eq, isNotNull, isNull } from 'drizzle-orm';
import { updateBrand } from '#server/brands/brand/change-brand.ts';
import { brandById } from '#server/brands/brand/queries.ts';
import { brands, type BrandRow } from '#server/brands/brand/schema.ts';
import { countStrangers } from '#server/brands/strangers/strangers.ts';
import { requireAvatar } from '#server/grid/avatars/look-up.ts';
import { imUseByBrand } from '#server/grid/outbox/use.ts';
import { users } from '#server/identity/auth/schema.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { strangerLimitOf } from '#server/support/customers/strangers.ts';
import { banAvatar, liftBan } from '../moderation/bans.ts';
import { closeReport } from '../moderation/reports.ts';
import { storeReports } from '../moderation/schema.ts';
import { liftSuspension, lockHostedBrand, suspendBrand } from '../moderation/suspension.ts';
import { logAct } from './log.ts';
import { offsetOf, PAGE_SIZE, pagesOf } from './paging.ts';

const named = ({ name, id }: BrandRow): string => `${name} (#${id})`;

const aboutBrand = ({ name, suspended_at }: BrandRow): { brand_name: string; is_suspended: boolean } => ({
  brand_name: name,
  is_suspended: suspended_at !== null,
});

export function moderationRoutes(route: Router): void {
  route('PUT /operator/brands/:brandId/suspension', ({ desk, caller, params, body: { reason } }) =>
    transact(desk, async (tx) =>
      logAct(
        tx,
        caller.user,
        `Suspended ${named(await suspendBrand(tx, params.brandId, reason))}: ${reason}`,
      ),
    ),
  );

  route('DELETE /operator/brands/:brandId/suspension', ({ desk, caller, params }) =>
    transact(desk, async (tx) =>
      logAct(tx, caller.user, `Lifted the suspension of ${named(await liftSuspension(tx, params.brandId))}`),
    ),
  );

  route('PUT /operator/brands/:brandId/stranger-limit', ({ desk, caller, params, body: { limit } }) =>
    transact(desk, async (tx) => {
      const brand = await updateBrand(tx, await lockHostedBrand(tx, params.brandId), {
        stranger_limit: limit,
      });
      return logAct(
        tx,
        caller.user,
        `Set the daily limit on IMs to strangers for ${named(brand)} to ${limit ?? 'the standard one'}`,
      );
    }),
  );

  route('GET /operator/reports', async ({ desk: { db }, query }) => {
    const isOpen = isNull(storeReports.closed_at);
    const rows = await db
      .select({ report: storeReports, brand: brands })
      .from(storeReports)
      .innerJoin(brands, eq(brands.id, storeReports.brand_id))
      .where(isOpen)
      .orderBy(desc(storeReports.id))
      .limit(PAGE_SIZE)
      .offset(offsetOf(query.page));
    return {
      reports: rows.map(({ report, brand }) => ({ ...report, ...aboutBrand(brand) })),
      pages: pagesOf(await db.$count(storeReports, isOpen)),
    };
  });

  route('POST /operator/reports/:reportId/close', ({ desk, caller, params }) =>
    transact(desk, async (tx) => {
      const brand = await brandById(tx, await closeReport(tx, params.reportId));
      return logAct(tx, caller.user, `Closed a report about ${named(brand)}`);
    }),
  );

  route('GET /operator/im-use', async ({ desk, query }) => {
    const all = await imUseByBrand(desk);
    const listed = all.slice(offsetOf(query.page), offsetOf(query.page + 1)).map(async (use) => {
      const brand = await brandById(desk, use.brand_id);
      const strangers = await countStrangers(desk, brand.id);
      return { ...use, ...aboutBrand(brand), strangers, stranger_limit: await strangerLimitOf(desk, brand) };
    });
    return { brands: await Promise.all(listed), pages: pagesOf(all.length) };
  });

  route('GET /operator/bans', async ({ desk: { db } }) => ({
    bans: await db.select().from(users).where(isNotNull(users.banned_at)).orderBy(desc(users.banned_at)),
  }));

  route('POST /operator/bans', async ({ desk, caller, body }) => {
    const avatar = await requireAvatar(desk, body.avatar, 'avatar');
    return transact(desk, async (tx) => {
      const suspended = (await banAvatar(tx, avatar, body.reason)).map(named).join(', ');
      return logAct(
        tx,
        caller.user,
        `Banned ${avatar.name}${suspended && `, and suspended ${suspended}`}: ${body.reason}`,
      );
    });
  });

  route('DELETE /operator/bans/:uuid', ({ desk, caller, params }) =>
    transact(desk, async (tx) =>
      logAct(tx, caller.user, `Lifted the ban on ${(await liftBan(tx, params.uuid)).avatar_name}`),
    ),
  );
}
