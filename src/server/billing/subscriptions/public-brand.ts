import type { Access } from '#contracts/platform/route.ts';
import { brandById, brandNotFound } from '#server/brands/brand/queries.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { staysOpen } from './gates.ts';
import { standingOf } from './queries.ts';

export async function requireOpenToPublic(
  desk: Desk,
  brand: BrandRow,
  access: Pick<Access, 'openThrough'>,
): Promise<void> {
  if (brand.deleted_at || brand.purged_at) throw brandNotFound();
  if (brand.suspended_at || !staysOpen((await standingOf(desk, brand)).stage, access)) {
    throw new Refusal(404, 'brand_unavailable', phrase('refusal.deskShut'));
  }
}

/** A brand as anyone may reach it. */
export async function requireBrand(desk: Desk, brandId: number): Promise<BrandRow> {
  const brand = await brandById(desk, brandId);
  await requireOpenToPublic(desk, brand, { openThrough: 'expired' });
  return brand;
}
