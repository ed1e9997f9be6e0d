import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Desk } from '#server/platform/desk/desk.ts';
import { createTurns } from '#server/platform/jobs/turns.ts';
import { packagePath } from '#server/platform/package-root.ts';
import { invalid } from '#server/platform/refusal.ts';
import type { CleanText, GivenText } from './read-text.ts';
import type { Reading } from './reading-thread.ts';

/** The densest markup of this length takes about 15 ms to clean. */
const LONG_TEXT = 8000;

const inTurn = createTurns();

/** Cleans a long text on another thread, before the transaction that saves it. Any other is left to `acceptText`. */
export async function readAhead(
  { config }: Desk,
  brandId: number,
  input: string | undefined,
  field: string,
): Promise<CleanText | undefined> {
  if (input === undefined || input.length < LONG_TEXT) return undefined;
  const workerData: GivenText = { input, publicUrl: config.publicUrl, field };
  const [reading] = (await inTurn(brandId, () =>
    once(new Worker(packagePath('dist/server/reading-thread.js'), { workerData, execArgv: [] }), 'message'),
  )) as [Reading];
  if ('refusal' in reading) throw invalid(reading.refusal, field);
  return reading;
}
