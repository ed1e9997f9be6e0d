import { and, count, desc, eq, or, sql } from 'drizzle-orm';
import type { HostedRecord } from '#contracts/app/operator/routes.ts';
import { standingOf } from '#server/billing/subscriptions/queries.ts';
import { balanceOf, brandWallet } from '#server/billing/wallet/ledger.ts';
import { brands, members, type BrandRow } from '#server/brands/brand/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { isPastRestoring } from '../brand-deletion/purge-brand.ts';
import { lookAlikesOf, runningBrandNames } from '../moderation/look-alikes.ts';
import { offsetOf, PAGE_SIZE, pagesOf } from './paging.ts';

async function hostedRecord(
  desk: Desk,
  brand: BrandRow,
  owner: { owner_id: number | null; owner_name: string | null },
): Promise<Omit<HostedRecord, 'look_alikes'>> {
  const { status, stage, current, endsAt } = await standingOf(desk, brand);
  return {
    ...brand,
    ...owner,
    account: desk.config.billing
      ? {
          ends_at: endsAt,
          auto_renews: current?.subscription.auto_renews ?? false,
          balance_l: await balanceOf(desk, brandWallet(brand.id)),
        }
      : null,
    subscription_status: status,
    trial_status: stage,
    plan_name: current?.plan?.name ?? null,
    is_vip: current?.plan?.is_vip ?? false,
    can: {
      restore: !!brand.deleted_at && !brand.purged_at && !isPastRestoring(brand, desk.clock.now()),
      vip: desk.config.billing && !brand.deleted_at && !brand.purged_at,
    },
  };
}

export async function hostedBrands(
  desk: Desk,
  { search, page, merchant_id }: { search: string; page: number; merchant_id?: number },
): Promise<{ brands: HostedRecord[]; pages: number }> {
  const found = desk.db
    .select({ id: brands.id, owner_id: members.user_id, owner_name: users.avatar_name })
    .from(brands)
    .leftJoin(members, and(eq(members.brand_id, brands.id), eq(members.role, 'owner')))
    .leftJoin(users, eq(users.id, members.user_id))
    .where(
      and(
        merchant_id ? eq(users.id, merchant_id) : undefined,
        or(
          sql`strpos(lower(concat_ws(' ', ${brands.name}, ${users.avatar_name})), lower(${search})) > 0`,
          sql`${brands.id}::text = ${search.replace(/^#/, '')}`,
        ),
      ),
    )
    .as('found');
  const rows = await desk.db
    .select({ brand: brands, owner_id: found.owner_id, owner_name: found.owner_name })
    .from(found)
    .innerJoin(brands, eq(brands.id, found.id))
    .orderBy(desc(brands.id))
    .limit(PAGE_SIZE)
    .offset(offsetOf(page));
  const { total } = theRow(await desk.db.select({ total: count() }).from(found));
  const names = await runningBrandNames(desk);
  const records = rows.map(async ({ brand, ...owner }) => ({
    ...(await hostedRecord(desk, brand, owner)),
    look_alikes: lookAlikesOf(brand.id, names),
  }));
  return { brands: await Promise.all(records), pages: pagesOf(total) };
}
