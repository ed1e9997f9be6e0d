import { mkdir, open, readFile, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Post } from './behaviour/desk-link.ts';
import { SECOND, type Clock } from './behaviour/life.ts';
import type { Disk } from './behaviour/memory.ts';

/** Longer than the desk holds a request. */
const TIMEOUT = 40 * SECOND;

export const systemClock: Clock = {
  now: () => new Date(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};

export const postTo =
  (desk: string): Post =>
  async (action, headers, body) => {
    const response = await fetch(`${desk}/api/inworld/${action}`, {
      method: 'POST',
      headers,
      body,
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT),
    });
    return { status: response.status, body: await response.text() };
  };

async function sync(path: string, flags: string, text?: string): Promise<void> {
  const file = await open(path, flags, 0o600);
  try {
    if (text !== undefined) await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** A file that only its owner can read, and that a crash leaves old or new. */
export function fileAt(path: string): Disk {
  return {
    read: () =>
      readFile(path, 'utf8').catch((error: NodeJS.ErrnoException) => {
        if (error.code === 'ENOENT') return undefined;
        throw error;
      }),
    async write(text) {
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await sync(`${path}.new`, 'w', text);
      await rename(`${path}.new`, path);
      // Windows cannot open a folder.
      if (process.platform !== 'win32') await sync(dirname(path), 'r');
    },
  };
}
