import { LOGO_TOO_NARROW, LOGO_TRANSPARENT } from '#contracts/brands/profile/rules.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { decode, shrink } from '#server/platform/files/decoding.ts';
import type { CleanImage } from '#server/platform/files/images.ts';
import { discardFiles, keepFiles, storeImage } from '#server/platform/files/store.ts';
import type { Upload } from '#server/platform/http/uploads.ts';
import { invalid } from '#server/platform/refusal.ts';
import { updateBrand } from '../brand/change-brand.ts';
import type { BrandRow } from '../brand/schema.ts';

async function isOpaque(bytes: Buffer): Promise<boolean> {
  const alpha = await decode(bytes).extractChannel('alpha').toColourspace('b-w').raw().toBuffer();
  const opaque = Buffer.alloc(65_536, 0xff);
  for (let at = 0; at < alpha.length; at += opaque.length) {
    const part = alpha.subarray(at, at + opaque.length);
    if (!part.equals(opaque.subarray(0, part.length))) return false;
  }
  return true;
}

async function asLogo(image: CleanImage): Promise<CleanImage> {
  const { bytes, format, width, height, hasAlpha } = image;
  const side = LIMITS.logoStored;
  if (format !== 'png' && format !== 'jpeg') throw invalid('A logo must be a PNG or JPG image.', 'logo');
  if (width < LIMITS.logoWidth) throw invalid(LOGO_TOO_NARROW, 'logo');
  if (hasAlpha && !(await isOpaque(bytes))) throw invalid(LOGO_TRANSPARENT, 'logo');
  if (Math.max(width, height) <= side) return image;
  const fitted = await shrink(bytes, { width: side, height: side, fit: 'inside' }, format);
  return fitted.length < bytes.length ? { ...image, bytes: fitted } : image;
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
