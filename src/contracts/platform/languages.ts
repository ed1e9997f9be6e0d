export const LANGUAGES = ['en', 'es', 'pt', 'de', 'fr', 'it', 'ru', 'ja'] as const;
export type Language = (typeof LANGUAGES)[number];

/** English with every letter accented, which shows up any text that no catalogue holds. A browser must ask for it. */
export const PSEUDO = 'en-XA';

export const LOCALES = [...LANGUAGES, PSEUDO] as const;
export type Locale = (typeof LOCALES)[number];

/** The first of these tags, such as `pt-BR`, that we speak. */
export function firstSpoken(tags: readonly string[]): Locale | undefined {
  const spoken = (tag: string): Locale | undefined =>
    LOCALES.find((locale) => locale.toLowerCase() === tag) ??
    LANGUAGES.find((language) => language === tag.split(/[-_]/)[0]);
  return tags.map((tag) => spoken(tag.trim().toLowerCase())).find(Boolean);
}
