/** By then the wait is far over any limit, and more requests would only keep a slow machine from finishing. */
const MAX_UNANSWERED = 10;

export interface Wait {
  from: number;
  to: number;
}

/**
 * Times `call` for as long as `work` lasts. Each starts on schedule, whether or not the last has been answered, so
 * that a stall counts against every request that would have met it.
 */
export async function watch(
  everyMs: number,
  call: () => Promise<unknown>,
  work: Promise<unknown>,
): Promise<Wait[]> {
  const waits: Promise<Wait>[] = [];
  let unanswered = 0;
  const start = (): void => {
    if (unanswered >= MAX_UNANSWERED) return;
    unanswered++;
    const from = performance.now();
    const wait = call().then(() => (unanswered--, { from, to: performance.now() }));
    // A failure is thrown below.
    wait.catch(() => {});
    waits.push(wait);
  };
  start();
  const timer = setInterval(start, everyMs);
  await work.finally(() => clearInterval(timer));
  return Promise.all(waits);
}

export const lengthOf = ({ from, to }: Wait): number => to - from;

export function p99(waits: Wait[]): number {
  const sorted = waits.map(lengthOf).toSorted((a, b) => a - b);
  return sorted[Math.ceil(sorted.length * 0.99) - 1] ?? 0;
}

/** Parts the longest wait, and those that began during it, from the rest. */
export function withoutPause(waits: Wait[]): { pauseMs: number; rest: Wait[] } {
  const pause = waits.reduce((longest, wait) => (lengthOf(wait) > lengthOf(longest) ? wait : longest));
  return {
    pauseMs: lengthOf(pause),
    rest: waits.filter(({ from, to }) => to < pause.from || from > pause.to),
  };
}
