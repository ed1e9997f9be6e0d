import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { StartupError } from '../startup-error.ts';
import { listenForCommands, type CommandSocket } from './command-socket.ts';

export interface DirectoryLock extends Pick<CommandSocket, 'onCommand'> {
  release: () => Promise<void>;
}

/**
 * Two processes on one embedded database lose each other's writes. The operating system's lock on a file holds across
 * namespaces and ends with its process. The file is never removed, or two processes could each lock their own.
 */
export async function lockDirectory(dataDir: string): Promise<DirectoryLock> {
  const file = await open(join(dataDir, 'desk.lock'), 'a', 0o600);
  try {
    const socket = tryLock(file.fd) && (await listenForCommands(dataDir));
    if (socket)
      return { onCommand: socket.onCommand, release: () => socket.close().finally(() => file.close()) };
    throw new StartupError(`Another Rezdesk is using ${dataDir}. Stop it first, or set another DATA_DIR.`);
  } catch (error) {
    await file.close();
    throw error;
  }
}
