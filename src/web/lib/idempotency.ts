import { useState } from 'react';
import { MINUTE } from '#contracts/platform/time.ts';
import { parseStored, storedText } from './store.ts';

interface Unanswered {
  request: string;
  key: string;
  attempt?: string;
  sentAt: number;
}

const unanswered = storedText('unansweredRequests', 'sessionStorage');
const KEPT = 10;
/** This soon after a lost answer, the same request is a second try even if its form was opened anew. */
const RETRY_WINDOW = 5 * MINUTE;

const randomKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');
const read = (): Unanswered[] => parseStored(unanswered.get()) ?? [];
const without = (request: string): Unanswered[] => read().filter((earlier) => earlier.request !== request);

/**
 * Names one opening of a form whose request may well be meant again word for word, as a payment may. Pass it to
 * `api` as `attempt`. A form that keeps a draft needs none, as it shows the same unsent text.
 */
export function useAttempt(): string {
  return useState(randomKey)[0];
}

/**
 * The same request gets the same key until the server answers it, so a double click or a resend after a lost
 * answer takes effect once, even across a reload. A later attempt gets a key of its own.
 */
export function idempotencyKey(request: string, attempt?: string): string {
  const sentAt = Date.now();
  const earlier = read().find((sent) => sent.request === request);
  const isRetry = earlier && (earlier.attempt === attempt || sentAt - earlier.sentAt < RETRY_WINDOW);
  const key = isRetry ? earlier.key : randomKey();
  unanswered.set(JSON.stringify([...without(request), { request, key, attempt, sentAt }].slice(-KEPT)));
  return key;
}

export function markAnswered(request: string): void {
  unanswered.set(JSON.stringify(without(request)));
}
