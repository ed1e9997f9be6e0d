export type Vector = readonly [number, number, number];
export type List = readonly Item[];

export interface ValueOf {
  integer: number;
  float: number;
  string: string;
  key: string;
  vector: Vector;
  list: List;
  void: void;
}
export type Type = keyof ValueOf;
export type Value = ValueOf[Type];

/** A value that carries its type, as list elements and constants do. */
export interface Item {
  type: Type;
  value: Value;
}

export const NULL_KEY = '00000000-0000-0000-0000-000000000000';

export const ZERO: ValueOf = {
  integer: 0,
  float: 0,
  string: '',
  key: '',
  vector: [0, 0, 0],
  list: [],
  void: undefined,
};

/** A fault that stops a running script. */
export class ScriptError extends Error {}

export function isTrue(type: Type, value: Value): boolean {
  if (type === 'vector') return (value as Vector).some((part) => part !== 0);
  if (type === 'list') return (value as List).length > 0;
  return Boolean(value);
}
