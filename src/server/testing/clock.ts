import type { Clock } from '../platform/clock.ts';

/** Stands still until a test moves it. */
export class ManualClock implements Clock {
  private time = Date.parse('2027-03-01T12:00:00Z');
  private readonly timers = new Set<{ due: number; callback: () => void }>();

  now() {
    return new Date(this.time);
  }

  after(ms: number, callback: () => void) {
    const timer = { due: this.time + ms, callback };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  advance(ms: number) {
    const end = this.time + ms;
    for (;;) {
      const [next] = [...this.timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
      if (!next) break;
      this.timers.delete(next);
      this.time = next.due;
      next.callback();
    }
    this.time = end;
  }
}
