import sharp from 'sharp';
import { LOGO_TOO_NARROW, LOGO_TRANSPARENT } from '#contracts/brands/profile/rules.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import type { CleanImage } from '#server/platform/files/images.ts';
import { discardFiles, keepFiles, storeImage } from '#server/platform/files/store.ts';
import type { Upload } from '#server/platform/http/uploads.ts';
import { invalid } from '#server/platform/refusal.ts';
import { updateBrand } from '../brand/change-brand.ts';
import type { BrandRow } from '../brand/schema.ts';

async function asLogo(image: CleanImage): Promise<CleanImage> {
  const { width, hasAlpha } = await sharp(image.bytes).metadata();
  if (width < LIMITS.logoWidth) throw invalid(LOGO_TOO_NARROW, 'logo');
  if (hasAlpha && !(await sharp(image.bytes).stats()).isOpaque) throw invalid(LOGO_TRANSPARENT, 'logo');
  const fitted = sharp(image.bytes).resize(LIMITS.logoStored, LIMITS.logoStored, {
    fit: 'inside',
    withoutEnlargement: true,
  });
  return { ...image, bytes: await fitted.toBuffer() };
}

/** Returns the key to give to `setLogo`. */
export function storeLogo(desk: Desk, brandId: number, uploads: Upload[]): Promise<string> {
  return storeImage(desk, uploads, { brandId, field: 'logo', isPublic: true, prepare: asLogo });
}

export async function setLogo(tx: Tx, brand: BrandRow, key: string | null): Promise<BrandRow> {
  if (brand.logo_key) await discardFiles(tx, [{ key: brand.logo_key }]);
  if (key) await keepFiles(tx, [{ key }]);
  return updateBrand(tx, brand, { logo_key: key });
}
