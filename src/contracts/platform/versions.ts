import type { Language, Locale } from './languages.ts';

/** A record's texts in one language, under the names of the fields that they stand in for. */
export type Version = Record<string, string>;
export type Versions = Partial<Record<Language, Version>>;

export const versionFor = (versions: Versions, locale?: Locale | null): Version | undefined =>
  locale ? (versions as Partial<Record<Locale, Version>>)[locale] : undefined;

/** A record as its reader gets it. A text that has no version in their language stays the brand's own. */
export function inLanguage<Worded extends { versions: Versions }>(
  record: Worded,
  locale?: Locale | null,
): Worded {
  return { ...record, ...versionFor(record.versions, locale) };
}
