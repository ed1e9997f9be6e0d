import { SECOND } from '#contracts/platform/time.ts';

/** Counts an attempt at this time, and says whether it may go ahead. */
export type Throttle = (now: number) => boolean;

/** Refused attempts count too, so retrying prolongs the block. */
export function slidingWindow(max: number, windowMs: number): Throttle {
  const attempts: number[] = [];
  return (now) => {
    while ((attempts[0] ?? now) <= now - windowMs) attempts.shift();
    return attempts.push(now) <= max;
  };
}

/** Counts the current one of some fixed windows, and of the one before it, the share that has yet to pass. */
export function weightedWindows(max: number, windowMs: number): Throttle {
  const counts = new Map<number, number>();
  return (now) => {
    const window = Math.floor(now / windowMs);
    const current = (counts.get(window) ?? 0) + 1;
    counts.set(window, current);
    return current + (counts.get(window - 1) ?? 0) * (window + 1 - now / windowMs) <= max;
  };
}

export function bucket(burst: number, perSecond: number): Throttle {
  let [credit, updated] = [burst, 0];
  return (now) => {
    credit = Math.min(burst, credit + ((now - updated) / SECOND) * perSecond);
    updated = now;
    if (credit < 1) return false;
    credit -= 1;
    return true;
  };
}
