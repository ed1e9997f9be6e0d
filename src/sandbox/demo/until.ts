import { setTimeout as delay } from 'node:timers/promises';
import type { Desk } from '#server/platform/desk/desk.ts';

const INTERVAL = 20;

/** Waits for the scripts to bring something about. It counts real time, so a skip does not end the wait. */
export async function until(
  { events }: Desk,
  isDone: () => boolean | Promise<boolean>,
  timeoutMs: number,
): Promise<boolean> {
  for (let waited = 0; waited < timeoutMs && !events.isStopping(); waited += INTERVAL) {
    if (await isDone()) return true;
    await delay(INTERVAL);
  }
  return false;
}
