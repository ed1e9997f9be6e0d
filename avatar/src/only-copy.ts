import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CannotGoOn } from './behaviour/viewer.ts';

/** Two copies would log each other out, and write over each other's memory. A killed one no longer answers at its socket. */
export async function requireOnlyCopy(folder: string): Promise<void> {
  const name = `rezdesk-${createHash('sha256').update(folder).digest('hex').slice(0, 16)}`;
  const isWindows = process.platform === 'win32';
  const path = join(isWindows ? '\\\\?\\pipe' : tmpdir(), name);
  if (
    await once(connect(path).unref(), 'connect').then(
      () => true,
      () => false,
    )
  )
    throw new CannotGoOn('This avatar is already running on this computer.');
  if (!isWindows) await rm(path, { force: true });
  await once(
    createServer((socket) => socket.destroy())
      .listen(path)
      .unref(),
    'listening',
  );
}
