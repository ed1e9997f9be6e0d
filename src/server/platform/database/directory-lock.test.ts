import { link, mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '#server/testing/desk.ts';
import { askRunningDesk } from './command-socket.ts';
import { lockDirectory } from './directory-lock.ts';

test.runIf(process.platform === 'linux')('of many starters after a kill, one gets the lock', async () => {
  const folder = await temporaryFolder();
  onTestFinished(() => rm(folder, { recursive: true }));
  const [socket, spare] = [join(folder, 'desk.sock'), join(folder, 'spare')];
  for (let round = 0; round < 30; round++) {
    // A socket that nobody listens on, as a killed process leaves it.
    const killed = await lockDirectory(folder);
    await link(socket, spare);
    await killed.release();
    await rename(spare, socket);

    const starters = [];
    for (let count = 0; count < 8; count++) {
      starters.push(lockDirectory(folder).catch((error: Error) => error));
      await setImmediate();
    }
    const holders = [];
    for (const outcome of await Promise.all(starters)) {
      if (outcome instanceof Error) expect(outcome.message).toMatch(/Another Rezdesk is using/);
      else holders.push(outcome);
    }
    expect(holders).toHaveLength(1);
    await holders[0]!.release();
  }
});

test.runIf(process.platform === 'linux')(
  'a deep DATA_DIR is locked and reached from any TMPDIR',
  async () => {
    const folder = await temporaryFolder();
    onTestFinished(() => rm(folder, { recursive: true }));
    const deep = join(folder, 'a-deep-folder-'.repeat(10));
    await mkdir(deep);
    const lock = await lockDirectory(deep);
    lock.onCommand(async (command) => `Did ${command}`);
    vi.stubEnv('TMPDIR', folder);
    onTestFinished(() => void vi.unstubAllEnvs());

    await expect(lockDirectory(deep)).rejects.toThrow(/Another Rezdesk is using/);
    expect(await askRunningDesk(deep, 'backup', () => {})).toBe('Did backup');
    await rm(join(deep, 'desk.sock'));
    await expect(lockDirectory(deep)).rejects.toThrow(/Another Rezdesk is using/);
    await lock.release();
    await (await lockDirectory(deep)).release();
  },
);
