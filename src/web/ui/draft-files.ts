import { del, get, set } from 'idb-keyval';
import { createStore, storedText, useStore, type Store } from '#web/lib/store.ts';
import { toast } from './toast.ts';

type KeptFiles = Store<File[]> & { loaded: Promise<void> };

const stores = new Map<string, KeptFiles>();

const warn = (message: string): void => toast(message, { failed: true });

/** The files are in IndexedDB. A mark in local storage says that there are some, and tells other tabs of a change. */
function keptFiles(key: string): KeptFiles {
  const memory = createStore<File[]>([]);
  const mark = storedText(`draft:${key}:files`);
  let changes = 0;
  let known: string | null = null;

  const load = async (): Promise<void> => {
    if (mark.get() === known) return;
    known = mark.get();
    const turn = ++changes;
    const files = known ? await get<File[]>(key).catch(() => undefined) : [];
    if (turn !== changes) return;
    memory.set(files ?? []);
    if (files) return;
    mark.set((known = null));
    warn("The browser has not kept this draft's images. Attach them again.");
  };
  const save = async (files: File[]): Promise<void> => {
    const turn = ++changes;
    memory.set(files);
    if (files.length === 0) {
      mark.set((known = null));
      return del(key).catch(() => {});
    }
    await set(key, files);
    if (turn === changes) mark.set((known = String(Math.random())));
  };
  mark.subscribe(() => void load());
  return {
    ...memory,
    loaded: load(),
    set: (files) =>
      void save(files).catch(() =>
        warn('The browser cannot keep these images. Send them before you leave the page.'),
      ),
  };
}

function draftFiles(key: string): KeptFiles {
  const store = stores.get(key) ?? keptFiles(key);
  stores.set(key, store);
  return store;
}

/** The files of a draft. Like its text, they survive a reload, and every tab has the same. */
export function useDraftFiles(key: string): [files: File[], setFiles: (files: File[]) => void] {
  const store = draftFiles(key);
  return [useStore(store), store.set];
}

/** Moves a draft's text and files to the end of another's. Says whether there was anything to move. */
export async function moveDraft(fromKey: string, toKey: string): Promise<boolean> {
  const [fromFiles, toFiles] = [draftFiles(fromKey), draftFiles(toKey)];
  await Promise.all([fromFiles.loaded, toFiles.loaded]);
  const [from, to] = [storedText(`draft:${fromKey}`), storedText(`draft:${toKey}`)];
  const [text, there, files] = [from.get(), to.get(), fromFiles.get()];
  // Another tab may have just done the same.
  if (text && !there?.includes(text)) to.set(there ? `${there}\n\n${text}` : text);
  from.set(null);
  if (files.length === 0) return text !== null;
  const isNew = (file: File): boolean =>
    !toFiles.get().some(({ name, size }) => name === file.name && size === file.size);
  toFiles.set([...toFiles.get(), ...files.filter(isNew)]);
  fromFiles.set([]);
  return true;
}
