import { storedText, useStore } from './store.ts';

/**
 * Text that survives a reload, a failed send and an expired session. Put the writer in the key, such as
 * `user-3:ticket-12:reply`. Setting it to '' forgets it. `dropSent` forgets the text as it was when it was sent, and
 * keeps whatever was written while that was on its way.
 */
export function useDraft(key: string): [text: string, setText: (text: string) => void, dropSent: () => void] {
  const store = storedText(`draft:${key}`);
  const text = useStore(store) ?? '';
  const setText = (next: string): void => store.set(next || null);
  const dropSent = (): void => {
    const [now, sent] = [store.get() ?? '', text.trimEnd()];
    if (now.startsWith(sent)) setText(now.slice(sent.length).trimStart());
  };
  return [text, setText, dropSent];
}
