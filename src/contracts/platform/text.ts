import { LIMITS } from './limits.ts';

const segmenter = new Intl.Segmenter();
const encoder = new TextEncoder();

const WINDOW = 256;

/** Each unit of such a text is a character, and a byte. */
const PLAIN = /^[\n -~]*$/;

/** Node 20 copies the whole input for each segment, so a long text is read through a small window. */
function* eachCharacter(text: string): Generator<string> {
  if (PLAIN.test(text)) return yield* text;
  let size = WINDOW;
  for (let start = 0; start < text.length;) {
    const seen = Array.from(segmenter.segment(text.slice(start, start + size)), ({ segment }) => segment);
    // The window's edge can split a character, and half of a surrogate pair then looks like another.
    const whole = start + size >= text.length ? seen : seen.slice(0, -2);
    yield* whole;
    start += whole.join('').length;
    size = whole.length > 0 ? WINDOW : size * 2;
  }
}

/** The characters of a text as a person sees them: an emoji or a letter with its accents is one. */
export function characters(text: string): string[] {
  return [...eachCharacter(text)];
}

/** What attaches to the code point before it, or in a few scripts to the one after. */
const PART = [
  String.raw`[\p{M}\p{Grapheme_Extend}\p{Emoji_Modifier}\u200d\u0e33\u0eb3\u1160-\u11ff\ud7b0-\ud7ff\u0600-\u0605]`,
  String.raw`(?<=\u200d)\p{Extended_Pictographic}`,
  // An Indic consonant after a virama, and a Hangul consonant after another.
  String.raw`(?<=[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d])(?=[\u0900-\u0d7f])\p{Lo}`,
  String.raw`(?<=[\u1100-\u115f\ua960-\ua97f])[\u1100-\u115f\ua960-\ua97f]`,
].join('|');
const OVERLONG = new RegExp(`(?=${PART})(?<!${PART})(?:${PART}){${LIMITS.characterParts + 1}}`, 'u');

/** Ask before anything else reads a text: normalising one character takes the square of its length. */
export function hasOverlongCharacter(text: string): boolean {
  return text.length > LIMITS.characterParts && !PLAIN.test(text) && OVERLONG.test(text);
}

/** On average over a text. There is room for the longest emoji. */
const MAX_UNITS_PER_CHARACTER = 16;

export function fitsLimit(text: string, max: number): boolean {
  if (text.length <= max) return true;
  if (text.length > max * MAX_UNITS_PER_CHARACTER || PLAIN.test(text)) return false;
  let count = 0;
  for (const _character of eachCharacter(text)) if (++count > max) return false;
  return true;
}

export function shorten(text: string, max: number): string {
  if (fitsLimit(text, max)) return text;
  const start = text.slice(0, max * MAX_UNITS_PER_CHARACTER).toWellFormed();
  let kept = '';
  let count = 0;
  for (const character of eachCharacter(start)) {
    if (count++ === max) break;
    kept += character;
  }
  return `${kept}…`;
}

export function byteLength(text: string): number {
  return PLAIN.test(text) ? text.length : encoder.encode(text).length;
}

/** Cuts between characters, so that the text and its ellipsis fit in `max` bytes of UTF-8. */
export function shortenToBytes(text: string, max: number): string {
  if (byteLength(text) <= max) return text;
  let room = max - byteLength('…');
  if (room < 0) return '';
  let kept = '';
  for (const segment of eachCharacter(text)) {
    room -= byteLength(segment);
    if (room < 0) break;
    kept += segment;
  }
  return `${kept}…`;
}

const PLURAL_RULES = new Intl.PluralRules('en');
const NUMBERS = new Intl.NumberFormat('en');

/** With commas between its thousands. */
export const formatCount = (count: number): string => NUMBERS.format(count);

/** For a noun whose plural adds an s. */
export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${PLURAL_RULES.select(count) === 'one' ? '' : 's'}`;
}
