import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import { ENCODINGS, type Encoding } from '#contracts/integrations/imports/rules.ts';
import { shorten } from '#contracts/platform/text.ts';

/** Workbooks and archives, old workbooks, PDF and gzip. */
const OTHER_FILES = ['504b0304', 'd0cf11e0', '25504446', '1f8b08'];
const NOT_ASCII = /\P{ASCII}/u;
/** Lower than this, a few accents in English text are as likely to be taken for any other alphabet. */
const CONFIDENT = 50;

export const isOtherFile = (start: Buffer): boolean =>
  OTHER_FILES.some((mark) => start.toString('hex', 0, 4).startsWith(mark));

/** In UTF-16, commas and digits have a zero byte each, with or without a byte order mark. */
export function utf16In(start: Buffer): Encoding | undefined {
  const top = start.subarray(0, 1000);
  const zerosAt = (side: number): number => top.filter((byte, at) => byte === 0 && at % 2 === side).length;
  if (zerosAt(0) + zerosAt(1) <= top.length / 20) return undefined;
  return zerosAt(0) > zerosAt(1) ? 'utf-16be' : 'utf-16le';
}

/** Returns a function that takes a file's pieces in order, and says whether it is UTF-8 so far. */
export function checkingUtf8(): (piece: Buffer) => boolean {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  return (piece) => {
    try {
      decoder.decode(piece, { stream: true });
      return true;
    } catch {
      return false;
    }
  };
}

const cellsBeyondAscii = (text: string): string[] => [
  ...new Set(text.split(/[\r\n,;\t"]/).filter((cell) => NOT_ASCII.test(cell))),
];

export function guessEncoding(piece: Buffer): Encoding {
  const sample = Buffer.from(cellsBeyondAscii(piece.toString('latin1')).slice(0, 200).join(' '), 'latin1');
  const likely = analyse(sample).find(
    ({ name }) => name.toLowerCase() in ENCODINGS && !name.startsWith('UTF'),
  );
  return likely && likely.confidence >= CONFIDENT ? (likely.name.toLowerCase() as Encoding) : 'windows-1252';
}

/** The texts by which a person can tell whether an encoding is the right one. */
export const tellingTexts = (piece: Buffer, encoding: Encoding): string[] =>
  cellsBeyondAscii(iconv.decode(piece, encoding))
    .slice(0, 3)
    .map((cell) => shorten(cell.slice(0, 500), 60));

export async function* decode(pieces: AsyncIterable<Buffer>, encoding: Encoding): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  for await (const piece of pieces) yield decoder.write(piece);
  yield decoder.end() ?? '';
}
