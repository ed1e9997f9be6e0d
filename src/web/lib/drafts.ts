import { createStore, storedText, useStore, type Store } from './store.ts';

/**
 * Text that survives a reload, a failed send and an expired session. Put the writer in the key, such as
 * `user-3:ticket-12:reply`. Setting it to '' forgets it.
 */
export function useDraft(key: string): [text: string, setText: (text: string) => void] {
  const store = storedText(`draft:${key}`);
  return [useStore(store) ?? '', (text) => store.set(text || null)];
}

const attachments = new Map<string, Store<File[]>>();

/** The files of a draft. They stay while the tab is open. */
export function useDraftFiles(key: string): [files: File[], setFiles: (files: File[]) => void] {
  const store = attachments.get(key) ?? createStore<File[]>([]);
  attachments.set(key, store);
  return [useStore(store), store.set];
}
