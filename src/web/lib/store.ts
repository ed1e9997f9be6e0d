import { useSyncExternalStore } from 'react';

/** A value outside React that components can follow with `useStore`. */
export interface Store<T> {
  get: () => T;
  set: (value: T) => void;
  subscribe: (listener: () => void) => () => void;
}

export function createStore<T>(initial: T): Store<T> {
  let value = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set: (next) => {
      value = next;
      for (const listener of listeners) listener();
    },
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}

type Area = 'localStorage' | 'sessionStorage';
const stored = new Map<string, Store<string | null>>();

/** Storage can be switched off or full. The page then still works, and only forgets on reload. */
function tryStorage<T>(area: Area, action: (storage: Storage) => T): T | null {
  try {
    return action(window[area]);
  } catch {
    return null;
  }
}

/** The text under one key of the browser's storage, followed across tabs. Null removes it. */
export function storedText(key: string, area: Area = 'localStorage'): Store<string | null> {
  const existing = stored.get(`${area} ${key}`);
  if (existing) return existing;
  const read = (): string | null => tryStorage(area, (storage) => storage.getItem(key));
  const memory = createStore(read());
  window.addEventListener('storage', (event) => {
    if (event.key === key || event.key === null) memory.set(read());
  });
  // A page that the Back button revives has heard nothing meanwhile.
  window.addEventListener('pageshow', ({ persisted }) => persisted && memory.set(read()));
  const store: Store<string | null> = {
    ...memory,
    set: (text) => {
      tryStorage(area, (storage) => (text === null ? storage.removeItem(key) : storage.setItem(key, text)));
      memory.set(text);
    },
  };
  stored.set(`${area} ${key}`, store);
  return store;
}

/** Reads what we stored ourselves, which someone may have damaged since. */
export function parseStored<T>(text: string | null): T | undefined {
  try {
    return (JSON.parse(text ?? '') as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}
