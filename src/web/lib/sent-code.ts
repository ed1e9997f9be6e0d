import { useState } from 'react';
import { MINUTE } from '#contracts/platform/time.ts';
import { parseStored, storedText, type Store } from './store.ts';

const CODE_LIFETIME = 10 * MINUTE;

const storeOf = (purpose: string): Store<string | null> =>
  storedText(`sentCode:${purpose}`, 'sessionStorage');

/** What a page needs in order to go on after a reload, while a code that it had sent is still good. */
export function sentCode<Step>(purpose: string): Step | undefined {
  const kept = parseStored<{ step: Step; until: number }>(storeOf(purpose).get());
  return kept && kept.until > Date.now() ? kept.step : undefined;
}

/** State that says that a code is on its way. It outlasts a reload, but not the code. */
export function useSentCode<Step>(purpose: string): [Step | undefined, (step: Step | undefined) => void] {
  const [step, setStep] = useState(() => sentCode<Step>(purpose));
  const keep = (next: Step | undefined): void => {
    storeOf(purpose).set(
      next === undefined ? null : JSON.stringify({ step: next, until: Date.now() + CODE_LIFETIME }),
    );
    setStep(next);
  };
  return [step, keep];
}
