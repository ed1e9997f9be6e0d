import { AsyncLocalStorage } from 'node:async_hooks';
import { setImmediate } from 'node:timers/promises';
import type { Clock } from '../platform/clock.ts';

interface Timer {
  due: number;
  callback: () => void;
  /** The tracked work that set it. */
  task: object | undefined;
}

/** Stands still until a test moves it. */
export class ManualClock implements Clock {
  private time = Date.parse('2027-03-01T12:00:00Z');
  private readonly timers = new Set<Timer>();
  private readonly tasks = new Set<object>();
  private readonly currentTask = new AsyncLocalStorage<object>();
  private onProgress: (() => void)[] = [];

  now() {
    return new Date(this.time);
  }

  after(ms: number, callback: () => void) {
    const timer = { due: this.time + ms, callback, task: this.currentTask.getStore() };
    this.timers.add(timer);
    this.progress();
    return () => void this.timers.delete(timer);
  }

  /** Fires each timer that falls due, at its own time. */
  advance(ms: number) {
    const end = this.time + ms;
    for (let next = this.earliest(); next && next.due <= end; next = this.earliest()) {
      this.timers.delete(next);
      this.time = Math.max(this.time, next.due);
      next.callback();
    }
    this.time = end;
  }

  /** Moves first and fires afterwards, so a repeating timer fires once. */
  jump(ms: number) {
    this.time += ms;
    this.advance(0);
  }

  /** Has `step` wait for this work whenever it is neither done nor waiting for this clock. */
  track<T>(work: () => Promise<T>) {
    const task = {};
    this.tasks.add(task);
    return this.currentTask.run(task, work).finally(() => {
      this.tasks.delete(task);
      // While it is on, it slows every promise in the process.
      if (this.tasks.size === 0) this.currentTask.disable();
      this.progress();
    });
  }

  /** Resolves once tracked work can get no further without time passing. */
  async settle() {
    do {
      while (this.isBusy()) await new Promise<void>((resolve) => this.onProgress.push(resolve));
      await setImmediate();
    } while (this.isBusy());
  }

  /** Moves to the next timer, but no further than `limit`, and settles. */
  async step(limit: Date) {
    const due = Math.min(this.earliest()?.due ?? Infinity, limit.getTime());
    this.advance(Math.max(0, due - this.time));
    await this.settle();
  }

  private earliest() {
    return [...this.timers].sort((a, b) => a.due - b.due)[0];
  }

  private isBusy() {
    const waiting = new Set([...this.timers].map(({ task }) => task));
    return [...this.tasks].some((task) => !waiting.has(task));
  }

  private progress() {
    for (const resolve of this.onProgress.splice(0)) resolve();
  }
}
