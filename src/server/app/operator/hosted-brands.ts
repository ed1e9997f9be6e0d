import { and, count, desc, eq, or, sql } from 'drizzle-orm';
import type { HostedBrand } from '#contracts/app/operator/routes.ts';
import { standingOf } from '#server/billing/subscriptions/queries.ts';
import { brandNotFound } from '#server/brands/brand/queries.ts';
import { brands, members, type BrandRow } from '#server/brands/brand/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { isPastRestoring } from '../brand-deletion/purge-brand.ts';
import { lookAlikesOf, runningBrandNames } from '../moderation/look-alikes.ts';
import { offsetOf, PAGE_SIZE, pagesOf } from './paging.ts';

type Hosted = Omit<HostedBrand, 'deleted_at'> & { deleted_at: Date | null };

/** Deleted and purged ones too. */
export async function anyBrand({ db }: Desk, brandId: number): Promise<BrandRow> {
  const [brand] = await db.select().from(brands).where(eq(brands.id, brandId));
  if (!brand) throw brandNotFound();
  return brand;
}

async function hostedRecord(
  desk: Desk,
  brand: BrandRow,
  owner_name: string | null,
): Promise<Omit<Hosted, 'look_alikes'>> {
  const { status, stage, current } = await standingOf(desk, brand);
  return {
    ...brand,
    owner_name,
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
  { search, page }: { search: string; page: number },
): Promise<{ brands: Hosted[]; pages: number }> {
  const found = desk.db
    .select({ id: brands.id, owner_name: users.avatar_name })
    .from(brands)
    .leftJoin(members, and(eq(members.brand_id, brands.id), eq(members.role, 'owner')))
    .leftJoin(users, eq(users.id, members.user_id))
    .where(
      or(
        sql`strpos(lower(concat_ws(' ', ${brands.name}, ${users.avatar_name})), lower(${search})) > 0`,
        sql`${brands.id}::text = ${search.replace(/^#/, '')}`,
      ),
    )
    .as('found');
  const rows = await desk.db
    .select({ brand: brands, owner_name: found.owner_name })
    .from(found)
    .innerJoin(brands, eq(brands.id, found.id))
    .orderBy(desc(brands.id))
    .limit(PAGE_SIZE)
    .offset(offsetOf(page));
  const { total } = theRow(await desk.db.select({ total: count() }).from(found));
  const names = await runningBrandNames(desk);
  const records = rows.map(async ({ brand, owner_name }) => ({
    ...(await hostedRecord(desk, brand, owner_name)),
    look_alikes: lookAlikesOf(brand.id, names),
  }));
  return { brands: await Promise.all(records), pages: pagesOf(total) };
}
