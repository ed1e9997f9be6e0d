const segmenter = new Intl.Segmenter();
const encoder = new TextEncoder();

/** The characters of a text as a person sees them: an emoji or a letter with its accents is one. */
export function characters(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Room for the longest emoji, while a pile of combining marks cannot make one character endless. */
const MAX_UNITS_PER_CHARACTER = 16;

export function fitsLimit(text: string, max: number): boolean {
  if (text.length <= max) return true;
  return text.length <= max * MAX_UNITS_PER_CHARACTER && characters(text).length <= max;
}

export function shorten(text: string, max: number): string {
  return fitsLimit(text, max) ? text : `${characters(text).slice(0, max).join('')}…`;
}

export function byteLength(text: string): number {
  return encoder.encode(text).length;
}

/** Cuts between characters, so that the text and its ellipsis fit in `max` bytes of UTF-8. */
export function shortenToBytes(text: string, max: number): string {
  if (byteLength(text) <= max) return text;
  let room = max - byteLength('…');
  if (room < 0) return '';
  let kept = '';
  for (const { segment } of segmenter.segment(text)) {
    room -= byteLength(segment);
    if (room < 0) break;
    kept += segment;
  }
  return `${kept}…`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
