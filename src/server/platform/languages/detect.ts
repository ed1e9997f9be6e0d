import { detect } from 'tinyld/light';
import { LANGUAGES, type Language } from '#contracts/platform/languages.ts';

/** Enough to tell, and it bounds the work. */
const READ = 600;

/** Addresses, keys and order numbers are in no language. */
const NO_WORDS = /\S*(?::\/\/|@)\S*|[\da-f-]{8,}/gi;

/** The language of a text, if it is one of ours. Nothing leaves the process. */
export function detectLanguage(text: string): Language | null {
  const found = detect(text.slice(0, READ).replace(NO_WORDS, ' '));
  return LANGUAGES.find((language) => language === found) ?? null;
}
