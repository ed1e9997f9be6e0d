/** An image file with only what decides how it looks. */
export interface Stripped {
  bytes: Buffer;
  /** What decoding it holds in memory for each pixel. Zero if it is read a few lines at a time. */
  bytesPerPixel: number;
}

export interface ImageFormat {
  name: 'png' | 'jpeg' | 'gif' | 'webp';
  /** How its files begin, in hexadecimal. */
  signature: RegExp;
  /** For a format that is decoded whole, and can be animated. It throws if the file's structure is broken. */
  frames?: (bytes: Buffer) => Iterable<Buffer>;
  /**
   * Copies the parts that decide how the image looks, without decoding it, so it can neither change nor grow.
   * `exif` takes the place of the file's own. It throws if the file's structure is broken.
   */
  strip: (bytes: Buffer, exif: Buffer | undefined) => Stripped;
}

/** No encoder writes nearly so many chunks or segments, and each costs time. */
export const MAX_PARTS = 20_000;

/** Exif data that says nothing but which way is up. */
export function exifOf(orientation: number): Buffer {
  const exif = Buffer.from('4d4d002a' + '00000008' + '0001' + '011200030000000100000000' + '00000000', 'hex');
  exif.writeUInt16BE(orientation, 18);
  return exif;
}
