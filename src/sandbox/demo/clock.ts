import type { Clock } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/engine.ts';
import { readSetting, writeSetting } from '#server/platform/database/settings.ts';

const SETTING = 'sandbox_clock_offset';

/** The start of a skip is played through, so that scripts finish the sleeps and look-ups that they are in. */
const PLAYED_THROUGH = 3000;

interface Timer {
  due: number;
  callback: () => void;
  handle?: NodeJS.Timeout;
}

/** Real time, plus however much has been skipped. */
export class SkippingClock implements Clock {
  private readonly timers = new Set<Timer>();

  constructor(
    private readonly db: Database,
    private offset: number,
  ) {}

  now(): Date {
    return new Date(Date.now() + this.offset);
  }

  after(ms: number, callback: () => void): () => void {
    const timer = { due: this.now().getTime() + ms, callback };
    this.timers.add(timer);
    this.arm(timer);
    return () => this.drop(timer);
  }

  /** Beyond the first seconds, a repeating timer fires once, not once for each period skipped. */
  async skip(ms: number): Promise<void> {
    const target = this.offset + ms;
    await writeSetting(this.db, SETTING, String(target));
    this.playThrough(Math.min(ms, PLAYED_THROUGH));
    this.offset = target;
    for (const timer of this.timers) this.arm(timer);
  }

  /** Lets scripts finish what they are in the middle of, without moving the clock for good. */
  finishSleeps(): void {
    const { offset } = this;
    this.playThrough(PLAYED_THROUGH);
    this.offset = offset;
  }

  private playThrough(ms: number): void {
    const end = this.now().getTime() + ms;
    for (let next = this.earliest(); next && next.due <= end; next = this.earliest()) {
      this.offset = Math.max(this.offset, next.due - Date.now());
      this.fire(next);
    }
  }

  private earliest(): Timer | undefined {
    return [...this.timers].sort((a, b) => a.due - b.due)[0];
  }

  private arm(timer: Timer): void {
    clearTimeout(timer.handle);
    timer.handle = setTimeout(() => this.fire(timer), Math.max(0, timer.due - this.now().getTime()));
  }

  private drop(timer: Timer): void {
    clearTimeout(timer.handle);
    this.timers.delete(timer);
  }

  private fire(timer: Timer): void {
    this.drop(timer);
    timer.callback();
  }
}

export async function openClock(db: Database): Promise<SkippingClock> {
  return new SkippingClock(db, Number((await readSetting(db, SETTING)) ?? 0));
}
