import { eq } from 'drizzle-orm';
import { brandNotFound } from '#server/brands/brand/queries.ts';
import { brands, type BrandRow } from '#server/brands/brand/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { standingOf } from './queries.ts';

export async function requireOpenToPublic(desk: Desk, brand: BrandRow): Promise<void> {
  if (brand.deleted_at || brand.purged_at) throw brandNotFound();
  if ((await standingOf(desk, brand)).stage === 'soft_deleted') {
    throw new Refusal(404, 'brand_unavailable', 'This support desk is not available at the moment.');
  }
}

/** A brand as anyone may reach it. */
export async function requireBrand(desk: Desk, brandId: number): Promise<BrandRow> {
  const [brand] = await desk.db.select().from(brands).where(eq(brands.id, brandId));
  if (!brand) throw brandNotFound();
  await requireOpenToPublic(desk, brand);
  return brand;
}
