import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'vite';
import { packagePath } from '#server/platform/package-root.ts';
import type { Stage } from './support/stage.ts';
import type { Holdings } from './support/writer.ts';

/** Bundled, because compiling it anew would double the time of each start. */
async function buildWriter(): Promise<string> {
  const outDir = packagePath('node_modules/.cache/drill-writer');
  const ssr = packagePath('drills/support/writer.ts');
  await build({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: ['drizzle-orm'] },
    build: { ssr, outDir },
  });
  return join(outDir, 'writer.js');
}

/** Kills a process that writes to the embedded database, again and again. Each start checks all that was written before. */
export async function kills(stage: Stage): Promise<void> {
  const rounds = stage.isShort ? 3 : 1000;
  const [writer, dataDir] = [await buildWriter(), await stage.folder()];
  let [acknowledged, startMs, whileStarting] = [0, 0, 0];

  // The last round is there to check the one before it.
  for (let round = 0; round <= rounds; round++) {
    const began = performance.now();
    const child = spawn(process.execPath, [writer, dataDir], { stdio: ['ignore', 'pipe', 'inherit'] });
    const closed = once(child, 'close');
    stage.defer(() => child.kill('SIGKILL'));
    const killAfter = (ms: number): NodeJS.Timeout => setTimeout(() => child.kill('SIGKILL'), ms);
    const isEarly = round > 0 && round < rounds && stage.dice.below(5) === 0;
    if (isEarly) killAfter(startMs / 2 + stage.dice.below(Math.ceil(startMs / 2)));

    let hasStarted = false;
    for await (const line of createInterface({ input: child.stdout })) {
      const report = JSON.parse(line) as Holdings | { acknowledged: number };
      if ('acknowledged' in report) {
        acknowledged = report.acknowledged;
        continue;
      }
      // One write may have committed without its answer.
      const latest = report.latest === acknowledged + 1 ? report.latest : acknowledged;
      assert.deepEqual(report, { latest, whole: latest, indexed: latest }, `After ${round} kills`);
      [acknowledged, startMs, hasStarted] = [latest, performance.now() - began, true];
      killAfter(10 + stage.dice.below(60));
    }
    await closed;
    assert.equal(child.signalCode, 'SIGKILL', `The writer ended by itself after ${round} kills`);
    if (!hasStarted) whileStarting++;
    if (round % 100 === 99) console.log(`${round + 1} kills`);
  }
  assert.ok(acknowledged > 0, 'Nothing was written');
  console.log(
    `${rounds} kills, ${whileStarting} of them during a start, lost none of ${acknowledged} writes.`,
  );
}
