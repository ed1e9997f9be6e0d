import { SECOND } from '#contracts/platform/time.ts';
import type { Program } from '../lsl/compile.ts';
import type { Exit, Machine, Running } from '../lsl/machine.ts';
import { ScriptError } from '../lsl/values.ts';
import type { Grid } from './grid.ts';
import type { WorldObject } from './object.ts';
import type { Detected, ScriptEvent } from './vocabulary.ts';

const QUEUE_LENGTH = 64;
const FUEL_PER_EVENT = 100_000;
/** A region runs 45 frames a second, and no timer is faster. */
const FRAME = SECOND / 45;

export type Library = (script: Script) => Machine['callLibrary'];

/** Thrown through a script's code by `llResetScript`. */
export class Reset extends Error {}

/** One script in an object: its globals, its state, its queue of events and its timer. */
export class Script {
  readonly grid: Grid;
  detected: Detected[] = [];
  /** When `llGetTime` was zero. */
  stopwatch = 0;
  /** When it last got responses of 500 or above. */
  serverErrors: number[] = [];
  /** A reset takes them away. */
  permissions: { by: string; mask: number } | undefined;

  private readonly machine: Machine;
  private state = 'default';
  private queue: ScriptEvent[] = [];
  private current: Running<void> | undefined;
  private halted = false;
  private cancelTurn: (() => void) | undefined;
  private cancelTimer: (() => void) | undefined;

  constructor(
    readonly object: WorldObject,
    readonly name: string,
    private readonly program: Program,
    library: Library,
  ) {
    this.grid = object.grid;
    this.machine = { globals: [], fuel: 0, callLibrary: library(this) };
    this.reset();
  }

  reset(): void {
    this.halt();
    this.halted = false;
    this.permissions = undefined;
    this.state = 'default';
    this.stopwatch = this.grid.now();
    this.program.initialise(this.machine);
    this.post({ name: 'state_entry', args: [] });
  }

  halt(): void {
    this.setTimer(0);
    this.cancelTurn?.();
    this.cancelTurn = this.current = undefined;
    this.queue = [];
    this.halted = true;
  }

  post(event: ScriptEvent): void {
    if (this.halted || !this.program.states.get(this.state)?.has(event.name)) return;
    if (this.queue.length < QUEUE_LENGTH) this.queue.push(event);
    this.wake();
  }

  setTimer(seconds: number): void {
    this.cancelTimer?.();
    if (seconds <= 0) return;
    this.cancelTimer = this.grid.clock.after(Math.round(Math.max(seconds * SECOND, FRAME)), () => {
      this.setTimer(seconds);
      if (!this.queue.some(({ name }) => name === 'timer')) this.post({ name: 'timer', args: [] });
    });
  }

  /** Gives the script a turn, unless it is asleep or has one coming. */
  wake(afterMs: number = 0): void {
    this.cancelTurn ??= this.grid.clock.after(afterMs, () => this.takeTurn());
  }

  private takeTurn(): void {
    // The turn counts as still to come while it runs, so an event that it posts to itself cannot cut a sleep short.
    let sleep: number | undefined;
    try {
      if (this.object.running) sleep = this.runUntilSleep();
    } catch (error) {
      if (error instanceof Reset) return this.reset();
      this.halt();
      const message = error instanceof ScriptError ? error.message : String(error);
      this.grid.reportFault(`${this.object.name}, ${this.name}: ${message}`);
    }
    this.cancelTurn = undefined;
    if (sleep !== undefined) this.wake(Math.round(sleep * SECOND));
  }

  /** Returns the seconds until the next turn, or nothing when there is no more to do. */
  private runUntilSleep(): number | undefined {
    if (!this.current) {
      const event = this.queue.shift();
      if (!event) return undefined;
      this.current = this.handle(event);
    }
    this.machine.fuel = FUEL_PER_EVENT;
    const step = this.current.next();
    if (!step.done) return step.value;
    this.current = undefined;
    return this.queue.length > 0 ? 0 : undefined;
  }

  private *handle(event: ScriptEvent): Running<void> {
    const state = (yield* this.runHandler(event))?.state;
    if (state === undefined || state === this.state) return;
    yield* this.runHandler({ name: 'state_exit', args: [] });
    this.state = state;
    this.queue = [];
    this.post({ name: 'state_entry', args: [] });
  }

  private *runHandler({ name, args, detected = [] }: ScriptEvent): Running<Exit> {
    const handler = this.program.states.get(this.state)?.get(name);
    this.detected = detected;
    return handler && (yield* handler(this.machine, args));
  }
}
