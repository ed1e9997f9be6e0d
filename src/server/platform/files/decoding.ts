import sharp, { type ResizeOptions, type Sharp } from 'sharp';
import { createTurns, type Turns } from '../jobs/turns.ts';
import type { ImageFormat } from './formats/format.ts';
import { colourChunksOf, png, withColourChunks } from './formats/png.ts';

sharp.cache(false);
sharp.concurrency(1);

const TIMEOUT_SECONDS = 30;

/**
 * Everything that `sharp` does goes through here, with brands taking turns. One image at a time bounds the memory,
 * and leaves the rest of Node's threads to passwords and files.
 */
export const inDecodingTurn: Turns = createTurns();

/** Call it in a decoding turn. */
export function decode(bytes: Buffer): Sharp {
  return sharp(bytes, { limitInputPixels: false, failOn: 'error' }).timeout({ seconds: TIMEOUT_SECONDS });
}

/** A smaller, upright copy with the same colours. It is a PNG instead of `format` if only that can keep them. */
export async function shrink(
  bytes: Buffer,
  size: ResizeOptions,
  format: ImageFormat['name'],
): Promise<Buffer> {
  const small = decode(bytes)
    .autoOrient()
    .resize({ ...size, withoutEnlargement: true });
  const colours = png.signature.test(bytes.toString('hex', 0, 8)) ? colourChunksOf(bytes) : [];
  if (colours.length === 0)
    return small.toFormat(format, format === 'jpeg' ? { quality: 90 } : {}).toBuffer();
  return withColourChunks(await small.png({ palette: format !== 'png', effort: 1 }).toBuffer(), colours);
}
