import { parseStored, storedText } from './store.ts';

const unanswered = storedText('unansweredRequests', 'sessionStorage');
const KEPT = 10;

const read = (): [request: string, key: string][] => parseStored(unanswered.get()) ?? [];

/**
 * The same request gets the same key until the server answers it, so a double click or a resend after a lost
 * answer takes effect once, even across a reload.
 */
export function idempotencyKey(request: string): string {
  const known = read().find(([earlier]) => earlier === request);
  if (known) return known[1];
  const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
  unanswered.set(JSON.stringify([...read(), [request, key]].slice(-KEPT)));
  return key;
}

export function markAnswered(request: string): void {
  unanswered.set(JSON.stringify(read().filter(([earlier]) => earlier !== request)));
}
