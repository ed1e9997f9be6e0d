import { PSEUDO, type Language, type Locale } from '../languages.ts';
import de from './de.json' with { type: 'json' };
import en from './en.json' with { type: 'json' };
import es from './es.json' with { type: 'json' };
import fr from './fr.json' with { type: 'json' };
import it from './it.json' with { type: 'json' };
import ja from './ja.json' with { type: 'json' };
import pt from './pt.json' with { type: 'json' };
import ru from './ru.json' with { type: 'json' };
import type { MessageId } from './ids.ts';
import { inPseudo } from './pseudo.ts';

export const CATALOGUES: Record<Language, Record<MessageId, string>> = { en, es, pt, de, fr, it, ru, ja };

/** A message as it is written, in ICU's syntax. */
export const sourceOf = (locale: Locale, id: MessageId): string =>
  locale === PSEUDO ? inPseudo(en[id]) : CATALOGUES[locale][id];
