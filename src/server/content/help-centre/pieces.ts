import { fold, wordsOf } from '#contracts/platform/words.ts';
import { withoutApostrophes } from '../answer-index/index-answer.ts';

const HIRAGANA = /\p{sc=Hiragana}[\p{sc=Hiragana}ー]*/gu;
const KATAKANA = /(\p{sc=Katakana}[\p{sc=Katakana}ー]*)/u;
const ONE_UNSPACED =
  /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]$/u;

/** The index has a script without spaces in overlapping pairs, and then a last character that a search does not need. */
export const termsOf = (text: string): string[] =>
  wordsOf(text).filter((term, at, all) => !(ONE_UNSPACED.test(term) && all[at - 1]?.endsWith(term)));

/**
 * What a search or a synonym is made of. Japanese writes its endings and particles in hiragana, so these are left out
 * where there is anything else, and a run of katakana is one word.
 */
export function piecesOf(text: string): string[] {
  const whole = fold(withoutApostrophes(text));
  const telling = whole.replace(HIRAGANA, ' ').trim() || whole;
  return telling.split(KATAKANA).flatMap((part) => (KATAKANA.test(part) ? [part] : termsOf(part)));
}

/** Whether it is a single character, which the index has only as the start of a pair. */
export const isHalfPair = (term: string): boolean => ONE_UNSPACED.test(term);
