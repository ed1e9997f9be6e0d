import { rm } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sha256 } from '../crypto.ts';
import { StartupError } from '../startup-error.ts';

/** The shortest limit on a socket's path among the systems that Node runs on. */
const MAX_SOCKET_PATH = 103;

function socketPath(dataDir: string): string {
  const path = join(realpathSync(dataDir), 'desk.sock');
  const name = `rezdesk-${sha256(path).slice(0, 24)}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  return Buffer.byteLength(path) <= MAX_SOCKET_PATH ? path : join(tmpdir(), `${name}.sock`);
}

function listen(path: string): Promise<Server | undefined> {
  return new Promise((resolve, reject) => {
    const server = createServer((socket) => socket.destroy()).unref();
    server.once('error', (error: NodeJS.ErrnoException) =>
      error.code === 'EADDRINUSE' ? resolve(undefined) : reject(error),
    );
    server.listen(path, () => resolve(server));
  });
}

function answers(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(path, () => {
      socket.destroy();
      resolve(true);
    });
    socket.on('error', ({ code }: NodeJS.ErrnoException) =>
      resolve(code !== 'ECONNREFUSED' && code !== 'ENOENT'),
    );
  });
}

/**
 * Two processes on one embedded database lose each other's writes. The lock is a listening socket, because
 * the system stops it from answering the moment its process dies, and keeps it answering while that process
 * is merely busy. Returns the function that releases it.
 */
export async function lockDirectory(dataDir: string): Promise<() => Promise<void>> {
  const path = socketPath(dataDir);
  let server = await listen(path);
  if (!server && !(await answers(path))) {
    await rm(path, { force: true });
    server = await listen(path);
  }
  if (!server) {
    throw new StartupError(`Another Rezdesk is using ${dataDir}. Stop it first, or set another DATA_DIR.`);
  }
  return () => new Promise((resolve) => server.close(() => resolve()));
}
