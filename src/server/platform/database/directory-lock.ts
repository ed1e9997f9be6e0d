import { chmod, rm } from 'node:fs/promises';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { existsSync, realpathSync } from 'node:fs';
import { text } from 'node:stream/consumers';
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

function listen(path: string, onConnection: (socket: Socket) => void): Promise<Server | undefined> {
  return new Promise((resolve, reject) => {
    const server = createServer({ allowHalfOpen: true }, onConnection).unref();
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

/** Answers a command from another process. */
export type CommandHandler = (command: string) => Promise<string>;

export interface DirectoryLock {
  onCommand: (handler: CommandHandler) => void;
  release: () => Promise<void>;
}

/**
 * Two processes on one embedded database lose each other's writes. The lock is a listening socket, because
 * the system stops it from answering the moment its process dies, and keeps it answering while that process
 * is merely busy. It is also how commands reach a running desk.
 */
export async function lockDirectory(dataDir: string): Promise<DirectoryLock> {
  const path = socketPath(dataDir);
  let handler: CommandHandler | undefined;
  const reply = async (socket: Socket, command: string): Promise<void> => {
    socket.end((await handler?.(command).catch(() => '')) ?? '');
  };
  const serve = (socket: Socket): void => {
    socket.on('error', () => socket.destroy());
    socket.once('end', () => socket.bytesRead === 0 && socket.destroy());
    socket.once('data', (command) => void reply(socket, command.toString()));
  };

  let server = await listen(path, serve);
  if (!server && !(await answers(path))) {
    await rm(path, { force: true });
    server = await listen(path, serve);
  }
  if (!server) {
    throw new StartupError(`Another Rezdesk is using ${dataDir}. Stop it first, or set another DATA_DIR.`);
  }
  if (process.platform !== 'win32') await chmod(path, 0o600);
  return {
    onCommand: (next) => (handler = next),
    release: () => new Promise((resolve) => server.close(() => resolve())),
  };
}

/** The answer of the desk that holds this directory, or undefined when none does. */
export async function askRunningDesk(dataDir: string, command: string): Promise<string | undefined> {
  if (!existsSync(dataDir) || !(await answers(socketPath(dataDir)))) return undefined;
  const answer = await text(connect(socketPath(dataDir)).end(command));
  if (!answer)
    throw new StartupError('The running desk could not answer. If it is just starting, try again.');
  return answer;
}
