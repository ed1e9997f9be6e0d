import { LIMITS } from '#contracts/platform/limits.ts';
import type { MessageId } from '#contracts/platform/messages/ids.ts';
import { phrase } from '../languages/say.ts';
import { invalid, type Refusal } from '../refusal.ts';
import { decode } from './decoding.ts';
import { exifOf, type ImageFormat } from './formats/format.ts';
import { gif } from './formats/gif.ts';
import { jpeg } from './formats/jpeg.ts';
import { png } from './formats/png.ts';
import { webp } from './formats/webp.ts';
import { makePreview } from './previews.ts';

const FORMATS = [png, jpeg, gif, webp];

/** Enough for a progressive colour JPEG of the largest size. */
const MAX_DECODING_BYTES = LIMITS.imagePixels * 6;

export interface CleanImage {
  bytes: Buffer;
  preview: Buffer;
  format: ImageFormat['name'];
  /** As it is shown, once upright. */
  width: number;
  height: number;
  hasAlpha: boolean;
}

/** It stops counting at the limit. */
function hasTooManyFrames(format: ImageFormat, file: Buffer): boolean {
  let frames = 0;
  for (const _frame of format.frames?.(file) ?? []) if (++frames > LIMITS.animationFrames) return true;
  return false;
}

/** Judges an upload by its content, and takes out all metadata but its orientation and colours. Call it in a decoding turn. */
export async function cleanImage(name: string, file: Buffer, field: string): Promise<CleanImage> {
  const refusal = (id: MessageId, max = 0): Refusal => invalid(phrase(id, { name, max }), field);
  const notAnImage = (): never => {
    throw refusal('ui.notAnImage');
  };
  // Checked first, so that no other decoder ever sees an upload.
  const format = FORMATS.find(({ signature }) => signature.test(file.toString('hex', 0, 16))) ?? notAnImage();
  const unlessBroken = <T>(read: () => T): T => {
    try {
      return read();
    } catch {
      return notAnImage();
    }
  };
  if (unlessBroken(() => hasTooManyFrames(format, file)))
    throw refusal('refusal.tooManyFrames', LIMITS.animationFrames);

  const { autoOrient, orientation = 1, hasAlpha } = await decode(file).metadata().catch(notAnImage);
  const { width, height } = autoOrient;
  const maxPixels = format.frames ? LIMITS.animationPixels : LIMITS.imagePixels;
  if (width * height > maxPixels) throw refusal('refusal.tooManyPixels', maxPixels / 1e6);
  if (Math.max(width, height) > LIMITS.imageSide) throw refusal('refusal.imageTooLong', LIMITS.imageSide);

  const exif = orientation > 1 ? exifOf(orientation) : undefined;
  const { bytes, bytesPerPixel } = unlessBroken(() => format.strip(file, exif));
  if (width * height * bytesPerPixel > MAX_DECODING_BYTES) throw refusal('refusal.interlaced');
  // Making the preview reads the pixels, and so finds a damaged file.
  return {
    bytes,
    preview: await makePreview(bytes).catch(notAnImage),
    format: format.name,
    width,
    height,
    hasAlpha,
  };
}
