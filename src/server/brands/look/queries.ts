import { and, arrayContains, eq, isNull, or, type SQL } from 'drizzle-orm';
import { paletteOf } from '#contracts/brands/look/accent.ts';
import type { Look } from '#contracts/brands/look/routes.ts';
import { SLUG } from '#contracts/brands/look/rules.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { publicFileUrl } from '#server/platform/files/links.ts';
import { brandNotFound } from '../brand/queries.ts';
import { brands } from '../brand/schema.ts';
import { portalLooks, type LookRow } from './schema.ts';

export async function lookOf({ db }: Desk, brand_id: number): Promise<LookRow> {
  const [own] = await db.select().from(portalLooks).where(eq(portalLooks.brand_id, brand_id));
  return (
    own ?? {
      brand_id,
      slug: null,
      former_slugs: [],
      accent: null,
      theme: 'dark',
      banner_key: null,
      sign_language: 'en',
      versions: {},
    }
  );
}

export const lookRecord = (row: LookRow): Look => ({
  ...row,
  palette: row.accent ? paletteOf(row.accent) : null,
  banner_url: row.banner_key && publicFileUrl(row.banner_key),
});

export const answersAt = (slug: string): SQL | undefined =>
  or(eq(portalLooks.slug, slug), arrayContains(portalLooks.former_slugs, [slug]));

export async function brandIdAt({ db }: Desk, typed: string): Promise<number> {
  const slug = typed.toLowerCase();
  if (!SLUG.test(slug)) throw brandNotFound();
  const [found] = await db
    .select({ id: brands.id })
    .from(portalLooks)
    .innerJoin(brands, eq(brands.id, portalLooks.brand_id))
    .where(and(answersAt(slug), isNull(brands.deleted_at)));
  if (!found) throw brandNotFound();
  return found.id;
}
