import sharp, { type Sharp } from 'sharp';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Upload } from '../http/uploads.ts';
import { invalid } from '../refusal.ts';

sharp.cache(false);

// Checked first, so that no other decoder ever sees an upload.
const SIGNATURES = { png: '89504e470d0a1a0a', jpeg: 'ffd8ff' } as const;

export interface CleanImage extends Upload {
  contentType: string;
}

/** Judges an upload by its content, and encodes it again: upright, and with no metadata. */
export async function cleanImage({ name, bytes }: Upload, field: string): Promise<CleanImage> {
  const head = bytes.toString('hex', 0, 8);
  const format = (['png', 'jpeg'] as const).find((kind) => head.startsWith(SIGNATURES[kind]));
  const notAnImage = (): never => {
    throw invalid(`${name} is not a valid image file (PNG/JPG only)`, field);
  };
  if (!format) return notAnImage();

  const image: Sharp = sharp(bytes, { limitInputPixels: false, failOn: 'error' });
  const { width, height } = await image.metadata().catch(notAnImage);
  if (width * height > LIMITS.imagePixels) {
    throw invalid(`${name} has too many pixels (max ${LIMITS.imagePixels / 1e6} megapixels)`, field);
  }
  const encoded = format === 'png' ? image.rotate().png() : image.rotate().jpeg({ quality: 90 });
  return { name, bytes: await encoded.toBuffer().catch(notAnImage), contentType: `image/${format}` };
}
