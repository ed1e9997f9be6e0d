import type { Language } from './languages.ts';

/** For the staff side. */
export const LANGUAGE_LABELS: Record<Language, string> = {
  en: 'English',
  es: 'Spanish',
  pt: 'Portuguese',
  de: 'German',
  fr: 'French',
  it: 'Italian',
  ru: 'Russian',
  ja: 'Japanese',
};
