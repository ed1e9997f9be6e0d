import { ChevronDown, Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { LANGUAGES, type Language } from '#contracts/platform/languages.ts';
import { pickedLanguage, t } from '#web/lib/messages.ts';
import { useCustomer } from '#web/lib/session.ts';
import { savePreferences } from './api.ts';
import { useLanguage } from './language.ts';

const NAMES: Record<Language, string> = {
  en: 'English',
  es: 'Español',
  pt: 'Português',
  de: 'Deutsch',
  fr: 'Français',
  it: 'Italiano',
  ru: 'Русский',
  ja: '日本語',
};

/** A new language draws the page afresh, and the focus must come back here. */
let wasUsed = false;

function regainFocus(select: HTMLSelectElement | null): void {
  if (!select || !wasUsed) return;
  wasUsed = false;
  select.focus();
}

export function LanguagePicker({ brandId }: { brandId: number }): ReactNode {
  const customer = useCustomer(brandId);
  const choose = (language: Language): void => {
    wasUsed = true;
    pickedLanguage.set(language);
    if (customer) savePreferences(brandId, { language });
  };
  return (
    <div className="relative flex items-center">
      <Globe className="pointer-events-none absolute start-2 text-muted" />
      <select
        ref={regainFocus}
        aria-label={t('portal.language')}
        value={useLanguage()}
        onChange={({ target }) => choose(target.value as Language)}
        className="h-8 appearance-none rounded-md bg-raised ps-8 pe-7 font-medium"
      >
        {LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language} translate="no">
            {NAMES[language]}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute end-2 text-muted" />
    </div>
  );
}
