import { MAX_PARTS, type ImageFormat } from './format.ts';

const BLOCK = { extension: 0x21, frame: 0x2c, end: 0x3b };
const LABEL = { timing: 0xf9, application: 0xff };
/** The applications whose extensions say how often to loop, and what the colours mean. */
const KEPT_APPLICATIONS = ['NETSCAPE2.0', 'ANIMEXTS1.0', 'ICCRGBG1012'];

const paletteBytes = (flags: number): number => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);
const headerBytes = (file: Buffer): number => 13 + paletteBytes(file.readUInt8(10));

/** Some encoders leave out the closing byte, and browsers show their files all the same. */
function* blocksOf(file: Buffer): Generator<Buffer> {
  for (let at = headerBytes(file), count = 0; at < file.length && file[at] !== BLOCK.end; count++) {
    const start = at;
    if (count > MAX_PARTS) throw new Error('Too many blocks');
    if (file[at] === BLOCK.frame) at += 11 + paletteBytes(file.readUInt8(at + 9));
    else if (file[at] === BLOCK.extension) at += 2;
    else throw new Error('Unknown block');
    for (let length = 1; length > 0; at += length + 1) length = file.readUInt8(at);
    yield file.subarray(start, at);
  }
}

function isKept(block: Buffer): boolean {
  if (block[0] === BLOCK.frame || block[1] === LABEL.timing) return true;
  return block[1] === LABEL.application && KEPT_APPLICATIONS.includes(block.toString('latin1', 3, 14));
}

export const gif: ImageFormat = {
  name: 'gif',
  signature: /^474946383[79]61/,
  *frames(file) {
    for (const block of blocksOf(file)) if (block[0] === BLOCK.frame) yield block;
  },
  strip(file) {
    const header = file.subarray(0, headerBytes(file));
    return {
      bytes: Buffer.concat([header, ...[...blocksOf(file)].filter(isKept), Buffer.of(BLOCK.end)]),
      bytesPerPixel: 12,
    };
  },
};
