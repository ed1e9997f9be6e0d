import { shorten } from './text.ts';

/** Scripts that put no space before their next word, and punctuation that no address has unescaped. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}`;
const STOPS = String.raw`\s\u200b、。，．！？；：（）［］「」『』【】〈〉《》〔〕～…“”„«»،؛؟।`;

/** Viewers also link a bare `shop.com/…`. */
const START = String.raw`(?:https?|secondlife|ftp|hop):\/\/|(?<![\w.@-])(?:www\.|[\w.-]{1,100}\.(?:com|net|org|edu)\/)`;

/** `/wiki/ドレス` is an address, but in `/p/2を見て` the sentence goes on after the 2. */
const LINK = new RegExp(
  String.raw`((?:${START})(?:(?<![a-z\d])[${UNSPACED}]|[^${STOPS}${UNSPACED}])+)`,
  'giu',
);
/** Every link has one of these, and they are far quicker to look for. */
const HINT_OF_LINK = /\/|www\./i;

/** A text in pieces, of which every second one is a link. */
export const splitAtLinks = (text: string): string[] => (HINT_OF_LINK.test(text) ? text.split(LINK) : [text]);

export const endsInLink = (text: string): boolean => text !== '' && splitAtLinks(text).at(-1) === '';

/**
 * Mends a `shortened` text, which ends in an ellipsis, so that a link at the cut is whole or left out. A space keeps
 * the ellipsis out of a link.
 */
export function mendCutLink(text: string, shortened: string, link: 'keep' | 'drop'): string {
  if (shortened === text || !HINT_OF_LINK.test(text)) return shortened;
  const cut = shortened.length - 1;
  for (const { index: start, 0: address } of text.matchAll(LINK)) {
    const end = start + address.length;
    if (start >= cut) break;
    if (end < cut) continue;
    if (link === 'drop') return `${text.slice(0, start)}…`;
    return end === text.length ? text : `${text.slice(0, end)} …`;
  }
  return shortened;
}

/** About `max` characters, and more where that would cut a link. */
export const previewOf = (text: string, max: number): string => mendCutLink(text, shorten(text, max), 'keep');
