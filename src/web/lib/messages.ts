import { createElement, Fragment, type ReactNode } from 'react';
import english, { type Catalogue } from 'virtual:messages/staff';
import type { Locale } from '#contracts/platform/languages.ts';
import type { MessageValues, PageMessageId } from '#contracts/platform/messages/ids.ts';
import { createStore, storedText } from './store.ts';

/** The language of the customer's screen that is showing. The staff side has none, and is in English. */
export const pageLanguage = createStore<Locale | undefined>(undefined);

/** What a visitor has picked in this browser. It stands in for the browser's own language. */
export const pickedLanguage = storedText('language');

let catalogue = english;

export function showLanguage(language: Locale | undefined, messages?: Catalogue): void {
  catalogue = { ...english, ...messages };
  // Setting it has the whole page styled again, even to what it was.
  if (document.documentElement.lang !== (language ?? 'en')) document.documentElement.lang = language ?? 'en';
  pageLanguage.set(language);
}

/** A message in the page's language. Those of the `portal` section are there only inside `InLanguage`. */
export function t(id: PageMessageId, values: MessageValues = {}): string {
  const message: Catalogue[string] = catalogue[id];
  return typeof message === 'function' ? message(values) : (message ?? id);
}

/** Like `t`, for a message with links or other elements in it. */
export function rich(id: PageMessageId, parts: Record<string, ReactNode>): ReactNode {
  const marks = Object.fromEntries(Object.keys(parts).map((name) => [name, `\0${name}\0`]));
  const pieces = t(id, marks).split('\0');
  return createElement(Fragment, null, ...pieces.map((piece, at) => (at % 2 ? parts[piece] : piece)));
}
