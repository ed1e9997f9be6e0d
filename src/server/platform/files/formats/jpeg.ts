import { MAX_PARTS, type ImageFormat } from './format.ts';

const MARKER = { end: 0xd9, scan: 0xda, jfif: 0xe0, exif: 0xe1, profile: 0xe2, adobe: 0xee, comment: 0xfe };

/** The decoder passes over every pixel for each scan, however short. Encoders write about ten. */
const MAX_SCANS = 64;
const JFIF_BYTES = 12;

const isFrame = (marker: number): boolean => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
const isAnnotation = (marker: number): boolean => marker >> 4 === 0xe || marker === MARKER.comment;

/** Passes over coded pixels, in which 0xff is followed only by a zero, a restart marker or padding. */
function nextMarker(bytesAsText: string, from: number): number {
  // oxlint-disable-next-line no-control-regex -- The zero is a byte.
  const marker = /\xff[^\0\xff\xd0-\xd7]/g;
  marker.lastIndex = from;
  return marker.exec(bytesAsText)?.index ?? bytesAsText.length;
}

function segmentOf(marker: number, ...data: Buffer[]): Buffer {
  const segment = Buffer.concat([Buffer.from([0xff, marker, 0, 0]), ...data]);
  segment.writeUInt16BE(segment.length - 2, 2);
  return segment;
}

/** What stays of an annotation: how the colours are coded, and their profile. */
function keptOf(marker: number, data: Buffer): Buffer[] {
  const says = (name: string): boolean => data.toString('latin1', 0, name.length) === name;
  // The two zeros say that no thumbnail follows.
  if (marker === MARKER.jfif && says('JFIF\0') && data.length >= JFIF_BYTES + 2)
    return [segmentOf(marker, data.subarray(0, JFIF_BYTES), Buffer.alloc(2))];
  const isKept = marker === MARKER.profile ? says('ICC_PROFILE\0') : marker === MARKER.adobe && says('Adobe');
  return isKept ? [segmentOf(marker, data)] : [];
}

/** A frame header gives each colour component's share of the samples. */
function samplesPerPixel(frame: Buffer): number {
  const shares = Array.from({ length: frame.readUInt8(5) }, (_, index) => {
    const sampling = frame.readUInt8(7 + 3 * index);
    return (sampling >> 4) * (sampling & 0xf);
  });
  return shares.reduce((sum, share) => sum + share) / Math.max(...shares);
}

export const jpeg: ImageFormat = {
  name: 'jpeg',
  signature: /^ffd8ff/,
  strip(file, exif) {
    const parts = [file.subarray(0, 2)];
    // A pattern searches far faster than a loop over the bytes, and every other request waits meanwhile.
    const text = file.toString('latin1');
    let [scans, samples, isProgressive] = [0, 0, false];
    // Whatever follows the end, such as a phone's depth map or film, is left behind.
    for (let at = nextMarker(text, 2), count = 0; file[at + 1] !== MARKER.end; count++) {
      const marker = file.readUInt8(at + 1);
      const end = at + 2 + file.readUInt16BE(at + 2);
      const [data, next] = [file.subarray(at + 4, end), nextMarker(text, end)];
      if (count > MAX_PARTS || (marker === MARKER.scan && ++scans > MAX_SCANS))
        throw new Error('Too many parts');
      if (isFrame(marker)) [samples, isProgressive] = [samplesPerPixel(data), (marker & 3) === 2];
      if (isAnnotation(marker)) parts.push(...keptOf(marker, data));
      else parts.push(file.subarray(at, marker === MARKER.scan ? next : end));
      at = next;
    }
    if (exif)
      parts.splice(
        parts[1]?.[1] === MARKER.jfif ? 2 : 1,
        0,
        segmentOf(MARKER.exif, Buffer.from('Exif\0\0'), exif),
      );
    return {
      bytes: Buffer.concat([...parts, Buffer.from([0xff, MARKER.end])]),
      // With several scans, two bytes of every sample are held until the last.
      bytesPerPixel: isProgressive || scans > 1 ? 2 * samples : 0,
    };
  },
};
