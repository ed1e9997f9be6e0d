import { link, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '#server/testing/desk.ts';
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
