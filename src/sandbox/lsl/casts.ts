import { ZERO, type Item, type List, type Type, type Value, type Vector } from './values.ts';

type Convert = (value: Value) => Value;

const INTEGER_LIMIT = 2 ** 31;

function parseInteger(text: string): number {
  const digits = /^0x[0-9a-f]+|^\s*[-+]?\d+/i.exec(text)?.[0] ?? '0';
  return Math.abs(Number(digits)) >= 2 ** 32 ? -1 : Number(digits) | 0;
}

function truncate(value: number): number {
  return Math.abs(value) < INTEGER_LIMIT ? value | 0 : -INTEGER_LIMIT;
}

const parseReal = (text: string): number => Math.fround(Number.parseFloat(text) || 0);

/** Mono keeps seven significant digits. */
const formatReal = (value: number, decimals: number): string =>
  Number(value.toPrecision(7)).toFixed(decimals);

const formatVector = (vector: Vector, decimals: number): string =>
  `<${vector.map((part) => formatReal(part, decimals)).join(', ')}>`;

function parseVector(text: string): Vector {
  const [, x, y, z] = /^<([^,]+),([^,]+),([^,]+)/.exec(text) ?? [];
  return x && y && z ? [parseReal(x), parseReal(y), parseReal(z)] : ZERO.vector;
}

export function itemText({ type, value }: Item): string {
  if (type === 'vector') return formatVector(value as Vector, 6);
  return type === 'float' ? formatReal(value as number, 6) : String(value as number | string);
}

const same: Convert = (value) => value;

const IMPLICIT: Partial<Record<`${Type} to ${Type}`, Convert>> = {
  'integer to float': (value) => Math.fround(value as number),
  'string to key': same,
  'key to string': same,
};

const EXPLICIT: typeof IMPLICIT = {
  ...IMPLICIT,
  'integer to string': (value) => itemText({ type: 'integer', value }),
  'float to integer': (value) => truncate(value as number),
  'float to string': (value) => formatReal(value as number, 6),
  'string to integer': (value) => parseInteger(value as string),
  'string to float': (value) => parseReal(value as string),
  'string to vector': (value) => parseVector(value as string),
  'vector to string': (value) => formatVector(value as Vector, 5),
  'list to string': (value) => (value as List).map(itemText).join(''),
};

/** The conversion that an assignment, an argument or a return makes by itself. */
export function implicitCast(from: Type, to: Type): Convert | undefined {
  return from === to && from !== 'void' ? same : IMPLICIT[`${from} to ${to}`];
}

export function explicitCast(from: Type, to: Type): Convert | undefined {
  if (from === 'void') return undefined;
  if (from === to) return same;
  return to === 'list' ? (value) => [{ type: from, value }] : EXPLICIT[`${from} to ${to}`];
}
