import type { Readable } from 'node:stream';

export interface StoredObject {
  key: string;
  bytes: number;
}

/** A folder on disk, or in a bucket. Every failure is a `StorageError`. */
export interface FileStore {
  /** Resolves once the bytes are safely stored. */
  put(key: string, bytes: Buffer): Promise<void>;
  /** Like `put`, for a file too large to hold in memory. The file may be gone afterwards. */
  putFile(key: string, path: string): Promise<void>;
  read(key: string): Promise<Readable>;
  /** Undefined when there is no such file. */
  sizeOf(key: string): Promise<number | undefined>;
  list(): Promise<StoredObject[]>;
  remove(key: string): Promise<void>;
}

export class StorageError extends Error {
  constructor(
    cause: unknown,
    /** The store works, but has no such file. */
    readonly isMissing: boolean,
  ) {
    const { message, code, name } = cause as NodeJS.ErrnoException;
    super(message || code || name, { cause });
  }
}

/** Turns whatever a store throws into a `StorageError`. */
export function withStorageErrors(store: FileStore, isMissing: (error: unknown) => boolean): FileStore {
  const fail = (error: unknown): never => {
    throw new StorageError(error, isMissing(error));
  };
  return {
    put: (key, bytes) => store.put(key, bytes).catch(fail),
    putFile: (key, path) => store.putFile(key, path).catch(fail),
    read: (key) => store.read(key).catch(fail),
    sizeOf: (key) =>
      store.sizeOf(key).catch((error: unknown) => (isMissing(error) ? undefined : fail(error))),
    list: () => store.list().catch((error: unknown) => (isMissing(error) ? [] : fail(error))),
    remove: (key) => store.remove(key).catch(fail),
  };
}
