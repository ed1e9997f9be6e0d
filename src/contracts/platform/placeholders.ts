import { plainForm } from './words.ts';

const BRACKETED = /[[［]([^[\]［］\n]{2,40})[\]］]/g;

const nameIn = (typed: string): string =>
  plainForm(typed)
    .trim()
    .toUpperCase()
    .replace(/[\s-]+/g, '_');

/** Respells the `known` placeholders as `[FIRST_NAME]`, whether they were typed `[first_name]` or `［First Name］`. */
export function tidyPlaceholders(text: string, known: object): string {
  return text.replace(BRACKETED, (whole, typed: string) =>
    Object.hasOwn(known, nameIn(typed)) ? `[${nameIn(typed)}]` : whole,
  );
}

/** What can only have been meant as a placeholder, and is none. A single word, such as `[BOXED]`, is ordinary text. */
export function misspeltPlaceholders(text: string, known: object): string[] {
  return Array.from(text.matchAll(BRACKETED))
    .filter(
      ([, typed = '']) => /^[a-z]+_[a-z_]*$/i.test(plainForm(typed)) && !Object.hasOwn(known, nameIn(typed)),
    )
    .map(([whole]) => whole);
}
