import { LIMITS } from '#contracts/platform/limits.ts';
import { mendCutLink, splitAtLinks } from '#contracts/platform/links.ts';
import { byteLength, characters, shortenToBytes } from '#contracts/platform/text.ts';

/** What a viewer would not show as typed: `[address label]`, which hides the address, and its two tags. */
const MARKUP = /\[(?=[a-z][a-z\d-]{0,30}:\/\/|www\.)|<(?=\/?(?:nolink|icon)\b)/gi;

/** A viewer's link runs to the next space, so one is put after each. Another keeps markup from being read as such. */
export function asViewerText(text: string): string {
  const pieces = splitAtLinks(text.replace(MARKUP, '$& '));
  return pieces
    .map((piece, at) => (at % 2 === 1 && /^\S/.test(pieces[at + 1] ?? '') ? `${piece} ` : piece))
    .join('');
}

/** A link that does not fit is left out. */
export const cutToBytes = (text: string, max: number): string =>
  mendCutLink(text, shortenToBytes(text, max), 'drop');

/**
 * Fits a message into one instant message. The link stays whole, where it stands in the text or else on
 * a line of its own at the end; what follows it is given up first.
 */
export function fitIm(typed: string, link?: string | null): string {
  const text = asViewerText(typed);
  if (!link) return cutToBytes(text, LIMITS.imBytes);
  const whole = text.includes(link) ? text : `${text}\n${link}`;
  if (byteLength(whole) <= LIMITS.imBytes) return whole;

  // White space on both sides keeps an ellipsis from being read as part of the link.
  const at = whole.indexOf(link);
  const room = LIMITS.imBytes - byteLength(link) - 2;
  const before = cutToBytes(whole.slice(0, at).trimEnd(), room);
  const after = cutToBytes(whole.slice(at + link.length).trimStart(), room - byteLength(before));
  return [before, link, after].filter(Boolean).join('\n');
}

/** Splits a text into instant messages, between words. Only a word that fills a whole message is itself split. */
export function splitIm(text: string): string[] {
  const parts = [''];
  const fits = (piece: string): boolean => byteLength(piece) <= LIMITS.imBytes;
  const pieces = (text.trim().match(/\s*\S+/g) ?? []).flatMap((word) =>
    fits(word.trimStart())
      ? [word]
      : characters(word).flatMap((each) => (fits(each) ? [each] : Array.from(each))),
  );
  for (const piece of pieces) {
    const joined = (parts.pop() ?? '') + piece;
    if (fits(joined)) parts.push(joined.trimStart());
    else parts.push(joined.slice(0, -piece.length).trimEnd(), piece.trimStart());
  }
  return parts.filter(Boolean);
}
