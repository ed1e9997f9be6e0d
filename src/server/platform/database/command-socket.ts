import { existsSync, realpathSync } from 'node:fs';
import { chmod, open, rm } from 'node:fs/promises';
import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { sha256 } from '../crypto.ts';
import { reasonOf } from '../log.ts';
import { StartupError } from '../startup-error.ts';

// Only one process can open the embedded database, so commands ask the one that has, through a socket.

const NAME = 'desk.sock';
/** The shortest limit on a socket's path among the systems that Node runs on. */
const MAX_PATH_BYTES = 103;

/** Linux reaches a folder of any depth through its descriptor, so the path is good until `release`. */
async function locate(dataDir: string): Promise<{ path: string; release: () => Promise<void> }> {
  if (process.platform === 'linux') {
    const folder = await open(dataDir);
    return { path: `/proc/self/fd/${folder.fd}/${NAME}`, release: () => folder.close() };
  }
  const inside = join(realpathSync(dataDir), NAME);
  const name = `rezdesk-${sha256(inside).slice(0, 24)}`;
  const onUnix = Buffer.byteLength(inside) <= MAX_PATH_BYTES ? inside : join(tmpdir(), `${name}.sock`);
  return { path: process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : onUnix, release: async () => {} };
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

/** Answers a command from another process, and may `tell` it how the work is going. Both travel as JSON. */
export type CommandHandler = (command: string, tell: (news: unknown) => void) => Promise<unknown>;
type Line = { news: unknown } | { answer: unknown } | { failure: string };

export interface CommandSocket {
  onCommand: (handler: CommandHandler) => void;
  close: () => Promise<void>;
}

/** Call it under the directory's lock. Undefined means that a desk which takes no such lock, as 0.1.0, is running. */
export async function listenForCommands(dataDir: string): Promise<CommandSocket | undefined> {
  const { path, release } = await locate(dataDir);
  if (await answers(path)) return release().then(() => undefined);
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
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    socket.on('error', () => socket.destroy());
    socket.once('end', () => socket.bytesRead === 0 && socket.destroy());
    socket.once('data', (command) => void reply(socket, command.toString()));
  }).unref();

  const isFile = process.platform !== 'win32';
  // A killed process leaves its socket behind.
  if (isFile) await rm(path, { force: true });
  await once(server.listen(path), 'listening');
  if (isFile) await chmod(path, 0o600);
  return { onCommand: (next) => (handler = next), close: () => once(server.close(), 'close').then(release) };
}

/** The answer of the desk that holds this directory, or undefined when none answers. */
export async function askRunningDesk(
  dataDir: string,
  command: string,
  onNews: (news: unknown) => void,
): Promise<unknown> {
  if (!existsSync(dataDir)) return undefined;
  const { path, release } = await locate(dataDir);
  let failure = 'It stopped';
  try {
    if (!(await answers(path))) return undefined;
    for await (const text of createInterface({ input: connect(path).end(command) })) {
      const line = JSON.parse(text) as Line;
      if ('answer' in line) return line.answer;
      if ('news' in line) onNews(line.news);
      else failure = line.failure;
    }
  } catch (error) {
    failure = reasonOf(error);
  } finally {
    await release();
  }
  throw new StartupError(`The desk that is using ${dataDir} could not do that: ${failure}.`);
}
