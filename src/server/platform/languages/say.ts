import MessageFormat, { type MessageFunction } from '@messageformat/core';
import type { Locale } from '#contracts/platform/languages.ts';
import { sourceOf } from '#contracts/platform/messages/catalogues.ts';
import type { MessageId, MessageValues } from '#contracts/platform/messages/ids.ts';

const compiled = new Map<string, MessageFunction<'string'>>();

/** A message of the catalogues, in a customer's language. */
export function say(locale: Locale, id: MessageId, values: MessageValues = {}): string {
  const key = `${locale} ${id}`;
  const message = compiled.get(key) ?? new MessageFormat(locale).compile(sourceOf(locale, id));
  compiled.set(key, message);
  return message(values);
}

/** A message whose reader's language is not yet known. */
export type Phrase = (locale: Locale) => string;

export const phrase =
  (id: MessageId, values?: MessageValues): Phrase =>
  (locale) =>
    say(locale, id, values);
