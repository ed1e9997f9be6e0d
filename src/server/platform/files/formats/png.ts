import { crc32 } from 'node:zlib';
import { MAX_PARTS, type ImageFormat } from './format.ts';

const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;

const PIXELS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND', 'sBIT', 'pHYs'];
const COLOUR = ['gAMA', 'cHRM', 'sRGB', 'iCCP', 'cICP', 'mDCV', 'cLLI'];
const ANIMATION = ['acTL', 'fcTL', 'fdAT'];
const KEPT = new Set([...PIXELS, ...COLOUR, ...ANIMATION]);

/** By colour type. A decoder expands a palette, and adds a channel for transparency. */
const CHANNELS: Record<number, number> = { 0: 2, 4: 2 };

const typeOf = (chunk: Buffer): string => chunk.toString('latin1', 4, 8);

function chunksOf(file: Buffer): Buffer[] {
  const chunks: Buffer[] = [];
  for (let at = SIGNATURE_BYTES; chunks.length < MAX_PARTS;) {
    const chunk = file.subarray(at, (at += FRAME_BYTES + file.readUInt32BE(at)));
    chunks.push(chunk);
    if (typeOf(chunk) === 'IEND') return chunks;
  }
  throw new Error('Too many chunks');
}

function chunkOf(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** `added` goes straight after the header. */
function rewrite(file: Buffer, keeps: (type: string) => boolean, added: Buffer[]): Buffer {
  const kept = chunksOf(file).filter((chunk) => keeps(typeOf(chunk)));
  return Buffer.concat([file.subarray(0, SIGNATURE_BYTES), ...kept.toSpliced(1, 0, ...added)]);
}

export const png: ImageFormat = {
  name: 'png',
  signature: /^89504e470d0a1a0a/,
  strip(file, exif) {
    const [depth = 0, colourType = 0, , , isInterlaced] = file.subarray(24, 29);
    return {
      bytes: rewrite(file, (type) => KEPT.has(type), exif ? [chunkOf('eXIf', exif)] : []),
      bytesPerPixel: isInterlaced ? (CHANNELS[colourType] ?? 4) * Math.ceil(depth / 8) : 0,
    };
  },
};

/** The chunks by which a browser corrects a PNG's colours, unless a profile overrules them. `sharp` ignores them. */
export function colourChunksOf(file: Buffer): Buffer[] {
  const chunks = chunksOf(file);
  if (chunks.some((chunk) => ['sRGB', 'iCCP'].includes(typeOf(chunk)))) return [];
  return chunks.filter((chunk) => COLOUR.includes(typeOf(chunk)));
}

export function withColourChunks(file: Buffer, chunks: Buffer[]): Buffer {
  return rewrite(file, (type) => !COLOUR.includes(type), chunks);
}
