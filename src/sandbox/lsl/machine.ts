import { ScriptError, type Item, type Type, type Value } from './values.ts';

export interface Signature {
  params: readonly Type[];
  returns: Type;
}

/** Every name that a script may use without declaring it. */
export interface Environment {
  functions: ReadonlyMap<string, Signature>;
  constants: ReadonlyMap<string, Item>;
  events: ReadonlyMap<string, readonly Type[]>;
}

/** One running script, as its code sees it. */
export interface Machine {
  globals: Value[];
  /** The loop turns and calls left to the current event. */
  fuel: number;
  callLibrary(name: string, args: Value[]): { value: Value; sleep: number };
}

export interface Frame {
  machine: Machine;
  locals: Value[];
  depth: number;
}

/** Code in progress. It yields the seconds of each sleep. */
export type Running<Result> = Generator<number, Result, void>;
export type Code<Result> = (frame: Frame) => Running<Result>;

/** How a statement left its function, if it did. */
export type Exit = { value?: Value; state?: string } | undefined;

/** A script shares its thread with the server, so one that never ends must be stopped. */
export function burnFuel({ machine }: Frame): void {
  if (--machine.fuel < 0) throw new ScriptError('The event did not end');
}
