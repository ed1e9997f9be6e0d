import { MAX_PARTS, type ImageFormat } from './format.ts';

const HEADER_BYTES = 12;
const KEPT = new Set(['VP8X', 'VP8 ', 'VP8L', 'ALPH', 'ANIM', 'ANMF', 'ICCP']);
/** In the first byte of `VP8X`. */
const HAS = { exif: 0x08, xmp: 0x04 };

const typeOf = (chunk: Buffer): string => chunk.toString('latin1', 0, 4);

function* chunksOf(file: Buffer): Generator<Buffer> {
  const end = 8 + file.readUInt32LE(4);
  for (let at = HEADER_BYTES, count = 0; at < end; count++) {
    if (count > MAX_PARTS) throw new Error('Too many chunks');
    const length = file.readUInt32LE(at + 4);
    yield file.subarray(at, (at += 8 + length + (length % 2)));
  }
}

function chunkOf(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.from(type), Buffer.alloc(4), data]);
  chunk.writeUInt32LE(data.length, 4);
  return chunk;
}

export const webp: ImageFormat = {
  name: 'webp',
  signature: /^52494646.{8}57454250/,
  *frames(file) {
    for (const chunk of chunksOf(file)) if (typeOf(chunk) === 'ANMF') yield chunk;
  },
  strip(file, exif) {
    const kept = [...chunksOf(file)].filter((chunk) => KEPT.has(typeOf(chunk)));
    const added = exif ? [chunkOf('EXIF', exif)] : [];
    const bytes = chunkOf('RIFF', Buffer.concat([Buffer.from('WEBP'), ...kept, ...added]));
    if (typeOf(bytes.subarray(HEADER_BYTES)) === 'VP8X') {
      const at = HEADER_BYTES + 8;
      bytes[at] = (bytes.readUInt8(at) & ~(HAS.exif | HAS.xmp)) | (exif ? HAS.exif : 0);
    }
    return { bytes, bytesPerPixel: 12 };
  },
};
