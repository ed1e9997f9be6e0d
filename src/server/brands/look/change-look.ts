import { and, ne, sql } from 'drizzle-orm';
import type { LookInput } from '#contracts/brands/look/routes.ts';
import { LOOK_LIMITS } from '#contracts/brands/look/rules.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { requireNoClash, type Edit } from '#server/platform/edits.ts';
import { shrink } from '#server/platform/files/decoding.ts';
import type { CleanImage } from '#server/platform/files/images.ts';
import { discardFiles, keepFiles, storeImage } from '#server/platform/files/store.ts';
import type { Upload } from '#server/platform/http/uploads.ts';
import { invalid, Refusal } from '#server/platform/refusal.ts';
import { recordAudit } from '../audit-log/record.ts';
import type { ActingMember } from '../brand/change-brand.ts';
import { answersAt, lookOf } from './queries.ts';
import { portalLooks, type LookRow } from './schema.ts';

const LABELS = {
  slug: 'Address',
  accent: 'Accent colour',
  theme: 'Theme',
  sign_language: "Kiosk sign's language",
} as const;

/** Call it under the brand's lock. */
export async function saveLook({ db }: Tx, row: LookRow): Promise<LookRow> {
  return theRow(
    await db
      .insert(portalLooks)
      .values(row)
      .onConflictDoUpdate({ target: portalLooks.brand_id, set: row })
      .returning(),
  );
}

async function claimSlug({ db }: Tx, brandId: number, slug: string): Promise<void> {
  // Two brands that want one address take turns, so the second is told and does not hit the index.
  await db.execute(sql`select pg_advisory_xact_lock(hashtext('slug'), hashtext(${slug}))`);
  if ((await db.$count(portalLooks, and(answersAt(slug), ne(portalLooks.brand_id, brandId)))) > 0)
    throw new Refusal(409, 'slug_taken', 'Another store has this address.', { field: 'slug' });
}

export async function changeLook(tx: Tx, actor: ActingMember, edit: LookInput & Edit): Promise<LookRow> {
  const before = await lookOf(tx, actor.brand.id);
  requireNoClash(before, edit);
  const { previous: _previous, ...wanted } = edit;
  const after = { ...before, ...wanted };
  if (after.slug && after.slug !== before.slug) await claimSlug(tx, actor.brand.id, after.slug);
  const changes = (Object.keys(LABELS) as (keyof typeof LABELS)[])
    .map((name) => ({ field: LABELS[name], from: before[name], to: after[name] }))
    .filter(({ from, to }) => from !== to);
  if (changes.length > 0) await recordAudit(tx, actor, 'settings.portal', { changes });
  const former_slugs = [...(before.slug ? [before.slug] : []), ...before.former_slugs]
    .filter((slug) => slug !== after.slug)
    .slice(0, LOOK_LIMITS.formerSlugs);
  return saveLook(tx, { ...after, former_slugs });
}

async function asBanner(image: CleanImage): Promise<CleanImage> {
  const { bannerWidth, bannerStored } = LOOK_LIMITS;
  if (image.width < bannerWidth)
    throw invalid(`A banner must be at least ${bannerWidth} pixels wide.`, 'banner');
  const width = Math.min(image.width, bannerStored.width);
  const height = Math.round((width * bannerStored.height) / bannerStored.width);
  return { ...image, bytes: await shrink(image.bytes, { width, height, fit: 'cover' }, image.format) };
}

/** Returns the key to give to `setBanner`. */
export function storeBanner(desk: Desk, brandId: number, uploads: Upload[]): Promise<string> {
  return storeImage(desk, uploads, { brandId, field: 'banner', isPublic: true, prepare: asBanner });
}

export async function setBanner(tx: Tx, actor: ActingMember, banner_key: string | null): Promise<LookRow> {
  const before = await lookOf(tx, actor.brand.id);
  if (before.banner_key === banner_key) return before;
  if (before.banner_key) await discardFiles(tx, [{ key: before.banner_key }]);
  if (banner_key) await keepFiles(tx, [{ key: banner_key }]);
  const change = { field: 'Banner', from: before.banner_key && 'an image', to: banner_key && 'a new image' };
  await recordAudit(tx, actor, 'settings.portal', { changes: [change] });
  return saveLook(tx, { ...before, banner_key });
}
