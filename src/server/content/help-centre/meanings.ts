import { sql } from 'drizzle-orm';
import type { Locale } from '#contracts/platform/languages.ts';
import { plainForm, wordsOf } from '#contracts/platform/words.ts';
import { arrayOf } from '#server/platform/database/arrays.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { withoutApostrophes } from '../answer-index/index-answer.ts';
import { isHalfPair, piecesOf, termsOf } from './pieces.ts';

/** One thing that a search asks for: any of these sets of terms. A term that ends in `*` is the start of a word. */
export type Meaning = string[][];

const MAX_MEANINGS = 16;
/** A shorter start would find unrelated words, as "not" finds "notecard". */
const SHORTEST_START = 4;
const LONGEST_ENDING = 4;

/** PostgreSQL's Snowball dictionaries, which also know each language's filler words. */
const DICTIONARIES: Partial<Record<Locale, string>> = {
  es: 'spanish_stem',
  pt: 'portuguese_stem',
  de: 'german_stem',
  fr: 'french_stem',
  it: 'italian_stem',
  ru: 'russian_stem',
};

const COURTESIES = new Set(['hi', 'hello', 'please', 'pls', 'help', 'thanks', 'need', 'problem']);

interface Word {
  /** Folded, and without its apostrophe. */
  whole: string;
  /** What it is looked up by. A filler word has none. */
  stems: string[];
}

/** The brand's text may be in English whatever the reader's language, so a word is stemmed as both. */
async function readWords({ db }: Desk, search: string, locale: Locale): Promise<Word[]> {
  const typed =
    plainForm(search)
      .toLowerCase()
      .match(/[\p{L}\p{N}\p{M}'’ʼ´`]+/gu) ?? [];
  const { rows } = await db.execute<{ word: string; own: string[]; english: string[] }>(sql`
    select word, ts_lexize(${DICTIONARIES[locale] ?? 'english_stem'}::regdictionary, bare) as own, ts_lexize('english_stem', bare) as english
    from unnest(${arrayOf('text', typed)}) word, regexp_replace(word, '^.{1,2}[''’](?=...)', '') bare`);
  return rows.flatMap(({ word, own, english }): Word[] => {
    const parts = wordsOf(withoutApostrophes(word));
    // Only a script without spaces has several parts, and no dictionary stems them.
    if (parts.length > 1) return piecesOf(word).map((whole) => ({ whole, stems: [whole] }));
    // The stem of "delivery" is "deliveri".
    const stems = [...own, ...english].flatMap((stem) =>
      wordsOf(withoutApostrophes(stem).replace(/(?<=...)i$/, '')),
    );
    return parts.map((whole) => ({
      whole,
      stems: own.length > 0 && !COURTESIES.has(whole) ? [...new Set(stems)] : [],
    }));
  });
}

const isFormOf = ({ whole, stems }: Word, other: string): boolean =>
  whole === other ||
  stems.some(
    (stem) =>
      stem.length >= SHORTEST_START && other.startsWith(stem) && other.length - stem.length <= LONGEST_ENDING,
  );

const asTerm = (word: string): string =>
  word.length >= SHORTEST_START || isHalfPair(word) ? `${word}*` : word;

const startsOf = (piece: string): string[] => termsOf(piece).map((term) => `${term}*`);

const meaningOf = ({ stems }: Word): Meaning => stems.map(startsOf);

/** Words that make up one of the brand's synonyms, in any order, count as one meaning with the rest of its group. */
export async function meaningsOf(
  desk: Desk,
  search: string,
  locale: Locale,
  synonyms: string[][],
): Promise<{ telling: Meaning[]; filler: Meaning[] }> {
  let left = await readWords(desk, search, locale);
  const meanings: Meaning[] = [];
  for (const group of synonyms) {
    const phrases = group.map(piecesOf).filter(({ length }) => length > 0);
    const typed = phrases.filter((phrase) =>
      phrase.every((part) => left.some((word) => isFormOf(word, part))),
    );
    if (typed.length === 0) continue;
    const taken = left.filter((word) => typed.flat().some((part) => isFormOf(word, part)));
    left = left.filter((word) => !taken.includes(word));
    meanings.push([
      ...phrases.map((phrase) => phrase.flatMap(termsOf).map(asTerm)),
      ...(taken.length === 1 ? taken.flatMap(meaningOf) : []),
    ]);
  }
  meanings.push(...left.map(meaningOf).filter(({ length }) => length > 0));
  return {
    telling: meanings.slice(0, MAX_MEANINGS),
    filler: left.slice(0, MAX_MEANINGS).map(({ whole }) => [startsOf(whole)]),
  };
}
