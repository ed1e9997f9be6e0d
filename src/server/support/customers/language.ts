import { eq } from 'drizzle-orm';
import type { Locale } from '#contracts/platform/languages.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { customers, type CustomerRow } from './schema.ts';

type Seen = Pick<CustomerRow, 'browser_language' | 'viewer_language'>;

/** Their choice, else their browser's, else their viewer's. Give `browser` where one is asking just now. */
export function languageOf(customer: Seen & Pick<CustomerRow, 'language'>, browser?: Locale): Locale {
  return customer.language ?? browser ?? customer.browser_language ?? customer.viewer_language ?? 'en';
}

/** Remembers what a browser or a viewer has said, for the IMs to come. */
export async function noteLanguage(
  { db }: Desk,
  customer: CustomerRow,
  { browser_language, viewer_language }: Partial<Seen>,
): Promise<CustomerRow> {
  const seen = {
    browser_language: browser_language ?? customer.browser_language,
    viewer_language: viewer_language ?? customer.viewer_language,
  };
  if (
    seen.browser_language !== customer.browser_language ||
    seen.viewer_language !== customer.viewer_language
  )
    await db.update(customers).set(seen).where(eq(customers.id, customer.id));
  return { ...customer, ...seen };
}
