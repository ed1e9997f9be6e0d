import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { packagePath } from '#server/platform/package-root.ts';
import type { Stage } from './support/stage.ts';

interface Starter {
  outcome: Promise<'serving' | 'refused'>;
  kill: () => Promise<unknown>;
}

/** Each has a network and a TMPDIR of its own, as containers that share a volume do. */
async function start(stage: Stage, DATA_DIR: string): Promise<Starter> {
  const asUser = process.getuid?.() === 0 ? [] : ['--map-current-user', '--keep-caps'];
  const inNetwork = [
    '--net',
    ...asUser,
    'sh',
    '-c',
    'PATH=$PATH:/usr/sbin ip link set lo up && exec "$@"',
    'sh',
  ];
  const env = {
    PATH: process.env.PATH,
    PUBLIC_URL: 'http://127.0.0.1:3000',
    DATA_DIR,
    TMPDIR: await stage.folder(),
  };
  const child = spawn('unshare', [...inNetwork, process.execPath, packagePath('dist/server/main.js')], {
    env,
    cwd: env.TMPDIR,
  });
  const closed = once(child, 'close');
  const kill = (): Promise<unknown> => (child.kill('SIGKILL'), closed);
  stage.defer(kill);
  let errors = '';
  child.stderr.on('data', (text: Buffer) => (errors += text.toString()));
  const outcome = new Promise<'serving' | 'refused'>((resolve, reject) => {
    createInterface({ input: child.stdout }).on(
      'line',
      (line) => line.includes('is ready at') && resolve('serving'),
    );
    void closed.then(() =>
      errors.includes('Another Rezdesk is using') ? resolve('refused') : reject(new Error(errors)),
    );
  });
  return { outcome, kill };
}

/** Starts two desks at once on one embedded database, again and again, each time after the winner was killed. */
export async function lock(stage: Stage): Promise<void> {
  const rounds = stage.isShort ? 2 : 200;
  // Longer than a socket's path may be.
  const dataDir = join(await stage.folder(), 'a-deep-folder-'.repeat(8));
  await mkdir(dataDir);
  for (let round = 0; round < rounds; round++) {
    const starters = await Promise.all([start(stage, dataDir), start(stage, dataDir)]);
    const outcomes = await Promise.all(starters.map(({ outcome }) => outcome));
    assert.deepEqual(outcomes.sort(), ['refused', 'serving'], `Round ${round + 1}`);
    await Promise.all(starters.map(({ kill }) => kill()));
  }
  console.log(`In each of ${rounds} simultaneous starts, one desk served and the other was refused.`);
}
