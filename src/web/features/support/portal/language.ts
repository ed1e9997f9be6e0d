import { firstSpoken, type Locale } from '#contracts/platform/languages.ts';
import { pageLanguage, pickedLanguage } from '#web/lib/messages.ts';
import { customerToken, isUsable } from '#web/lib/session.ts';
import { parseStored, storedText, useStore, type Store } from '#web/lib/store.ts';

interface Known {
  language: string | null;
  viewer_language: string | null;
}

/** What the server last said of a customer, so that their next page need not wait for it. */
const known = (brandId: number): Store<string | null> => storedText(`customerLanguage:${brandId}`);

export function rememberLanguage(brandId: number, { language, viewer_language }: Known): void {
  known(brandId).set(JSON.stringify({ language, viewer_language }));
}

/** The customer's choice, else the browser's language, else the viewer's. */
export function wantedLanguage(brandId: number): Locale {
  const { language, viewer_language } = parseStored<Known>(known(brandId).get()) ?? {};
  const choice = isUsable(customerToken(brandId).get()) && language;
  return (
    firstSpoken([choice, pickedLanguage.get(), ...navigator.languages, viewer_language].map(String)) ?? 'en'
  );
}

export function useWantedLanguage(brandId: number): Locale {
  useStore(known(brandId));
  useStore(customerToken(brandId));
  useStore(pickedLanguage);
  return wantedLanguage(brandId);
}

/** The language that is showing. */
export const useLanguage = (): Locale => useStore(pageLanguage) ?? 'en';
