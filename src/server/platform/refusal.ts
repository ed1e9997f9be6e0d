import type { Locale } from '#contracts/platform/languages.ts';
import type { ErrorBody } from '#contracts/platform/route.ts';
import { say, type Phrase } from './languages/say.ts';

type Extras = Omit<ErrorBody, 'error' | 'code'> & Record<string, unknown>;

/** What a customer can meet is a phrase, so that it is translated. */
type Wording = string | Phrase;

/** An answer of no, with a message that a person can act on. */
export class Refusal extends Error {
  phrase: Phrase | undefined;

  constructor(
    readonly status: number,
    readonly code: string,
    wording: Wording,
    readonly extras: Extras = {},
  ) {
    super(typeof wording === 'string' ? wording : wording('en'));
    this.phrase = typeof wording === 'string' ? undefined : wording;
  }

  /** One with no phrase is meant for a programmer, so a customer gets a general sentence in its place. */
  inLanguage(locale: Locale): string {
    if (locale === 'en') return this.message;
    return this.phrase?.(locale) ?? say(locale, this.status === 429 ? 'refusal.busy' : 'refusal.other');
  }
}

export const invalid = (message: Wording, field?: string): Refusal =>
  new Refusal(400, 'invalid_input', message, { field });

export const unauthorized = (message: Wording = 'Authentication required'): Refusal =>
  new Refusal(401, 'unauthorized', message);

export const forbidden = (message: Wording): Refusal => new Refusal(403, 'forbidden', message);

export const notFound = (message: Wording): Refusal => new Refusal(404, 'not_found', message);

export const conflict = (message: Wording, code = 'conflict'): Refusal => new Refusal(409, code, message);

export const tooMany = (message: Wording): Refusal => new Refusal(429, 'too_many_requests', message);
