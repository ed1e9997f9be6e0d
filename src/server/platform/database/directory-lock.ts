import { chmod, rm } from 'node:fs/promises';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { existsSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { sha256 } from '../crypto.ts';
import { reasonOf } from '../log.ts';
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

/**
 * Replaces the socket that a killed process left. Two starters could both find it stale, and the second remove the
 * first's new one. So on Linux only the holder of an abstract socket may try: that has no file to leave behind.
 */
async function takeOver(path: string, serve: (socket: Socket) => void): Promise<Server | undefined> {
  const replace = async (): Promise<Server | undefined> => {
    if (await answers(path)) return undefined;
    await rm(path, { force: true });
    return listen(path, serve);
  };
  if (process.platform !== 'linux') return replace();
  const turn = await listen(`\0rezdesk-${sha256(path)}`, (socket) => socket.destroy());
  return turn && replace().finally(() => turn.close());
}

/** Answers a command from another process, and may `tell` it how the work is going. Both travel as JSON. */
export type CommandHandler = (command: string, tell: (news: unknown) => void) => Promise<unknown>;

type Line = { news: unknown } | { answer: unknown } | { failure: string };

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
  let handler: CommandHandler = () =>
    Promise.reject(new Error('It is still starting, or is itself a command. Try again'));
  const reply = async (socket: Socket, command: string): Promise<void> => {
    const send = (line: Line): boolean => socket.write(`${JSON.stringify(line)}\n`);
    await handler(command, (news) => send({ news })).then(
      (answer) => send({ answer }),
      (error: unknown) => send({ failure: reasonOf(error) }),
    );
    socket.end();
  };
  const serve = (socket: Socket): void => {
    socket.on('error', () => socket.destroy());
    socket.once('end', () => socket.bytesRead === 0 && socket.destroy());
    socket.once('data', (command) => void reply(socket, command.toString()));
  };

  const server = (await listen(path, serve)) ?? (await takeOver(path, serve));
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
export async function askRunningDesk(
  dataDir: string,
  command: string,
  onNews: (news: unknown) => void,
): Promise<unknown> {
  if (!existsSync(dataDir) || !(await answers(socketPath(dataDir)))) return undefined;
  let failure = 'It stopped';
  try {
    for await (const text of createInterface({ input: connect(socketPath(dataDir)).end(command) })) {
      const line = JSON.parse(text) as Line;
      if ('answer' in line) return line.answer;
      if ('news' in line) onNews(line.news);
      else failure = line.failure;
    }
  } catch (error) {
    failure = reasonOf(error);
  }
  throw new StartupError(`The desk that is using ${dataDir} could not do that: ${failure}.`);
}
