import { existsSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat, statfs, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { withStorageErrors, type FileStore } from './file-store.ts';

/** A new file's name is safe from a power cut only once its folder is synced. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

/** With `spread`, files go into subfolders named for the start of their keys, so that none grows huge. */
export function diskStore(root: string, { spread }: { spread: boolean }): FileStore {
  const pathOf = (key: string): string => join(root, spread ? key.slice(0, 2) : '', key);
  const place = async (key: string, write: (path: string) => Promise<void>): Promise<void> => {
    const path = pathOf(key);
    const created = await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await write(path).catch(async (error: unknown) => {
      await rm(path, { force: true });
      throw error;
    });
    await syncFolder(dirname(path));
    if (created) await syncFolder(dirname(created));
  };
  return withStorageErrors(
    {
      put: (key, bytes) => place(key, (path) => writeFile(path, bytes, { flush: true })),
      putFile: (key, from) => place(key, (path) => rename(from, path)),
      read: async (key) => (await open(pathOf(key))).createReadStream(),
      sizeOf: async (key) => (await stat(pathOf(key))).size,
      async list() {
        const names = await readdir(root, { recursive: spread });
        const found = await Promise.all(
          names.map(async (name) => {
            // Another process may remove a file between the two calls.
            const stats = await stat(join(root, name)).catch(() => undefined);
            return stats?.isFile() ? [{ key: basename(name), bytes: stats.size }] : [];
          }),
        );
        return found.flat();
      },
      remove: (key) => rm(pathOf(key), { force: true }),
    },
    (error) => (error as NodeJS.ErrnoException).code === 'ENOENT',
  );
}

/** Unlimited where there is nothing to measure: a desk with a database server and a bucket may have no such folder. */
export async function freeBytesIn(folder: string): Promise<number> {
  if (!existsSync(folder)) return Infinity;
  const { bavail, bsize, blocks } = await statfs(folder);
  // Some network file systems report no size at all.
  return blocks === 0 ? Infinity : bavail * bsize;
}
