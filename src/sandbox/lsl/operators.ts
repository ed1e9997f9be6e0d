import { explicitCast } from './casts.ts';
import { ScriptError, type List, type Type, type Value, type Vector } from './values.ts';

export interface Operation {
  type: Type;
  apply: (left: Value, right: Value) => Value;
}

type Table = Record<string, (a: number, b: number) => number | boolean>;

function divisor(value: number): number {
  if (value === 0) throw new ScriptError('Math Error');
  return value;
}

const COMPARISONS: Table = {
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
};

const ARITHMETIC: Table = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / divisor(b),
};

const ON_INTEGERS: Table = {
  ...COMPARISONS,
  ...ARITHMETIC,
  '*': Math.imul,
  '%': (a, b) => a % divisor(b),
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '&&': (a, b) => a !== 0 && b !== 0,
  '||': (a, b) => a !== 0 || b !== 0,
};

const isNumber = (type: Type): boolean => type === 'integer' || type === 'float';
const isText = (type: Type): boolean => type === 'string' || type === 'key';

function onNumbers(operator: string, integers: boolean): Operation | undefined {
  const compute = integers ? ON_INTEGERS[operator] : (ARITHMETIC[operator] ?? COMPARISONS[operator]);
  if (!compute) return undefined;
  const type = integers || operator in COMPARISONS ? 'integer' : 'float';
  const read = integers ? Number : (value: Value): number => Math.fround(value as number);
  const fit = type === 'integer' ? (value: number): number => value | 0 : Math.fround;
  return { type, apply: (a, b) => fit(Number(compute(read(a), read(b)))) };
}

function onLists(operator: string, left: Type, right: Type): Operation | undefined {
  const [first, second] = [explicitCast(left, 'list'), explicitCast(right, 'list')];
  if (operator === '+' && first && second) {
    return { type: 'list', apply: (a, b) => [...(first(a) as List), ...(second(b) as List)] };
  }
  // Lists are compared by their length alone.
  const difference = (a: Value, b: Value): number => (a as List).length - (b as List).length;
  if (left !== right) return undefined;
  if (operator === '!=') return { type: 'integer', apply: difference };
  return equality(operator, (a, b) => difference(a, b) === 0);
}

function equality(operator: string, equal: (a: Value, b: Value) => boolean): Operation | undefined {
  if (operator !== '==' && operator !== '!=') return undefined;
  return { type: 'integer', apply: (a, b) => Number(equal(a, b) === (operator === '==')) };
}

/** Undefined where LSL has no such operation, or the sandbox does not: vectors are only compared. */
export function binaryOperation(operator: string, left: Type, right: Type): Operation | undefined {
  if (isNumber(left) && isNumber(right)) return onNumbers(operator, left === 'integer' && right === left);
  if (left === 'list' || right === 'list') return onLists(operator, left, right);
  if (operator === '+' && left === 'string' && right === 'string') {
    return { type: 'string', apply: (a, b) => (a as string) + (b as string) };
  }
  if (isText(left) && isText(right)) return equality(operator, (a, b) => a === b);
  if (left !== 'vector' || right !== 'vector') return undefined;
  return equality(operator, (a, b) => (a as Vector).every((part, axis) => part === (b as Vector)[axis]));
}

export function unaryOperation(operator: string, type: Type): ((value: Value) => Value) | undefined {
  if (type === 'float' && operator === '-') return (value) => -(value as number);
  if (type !== 'integer') return undefined;
  if (operator === '!') return (value) => Number(value === 0);
  return operator === '~' ? (value) => ~(value as number) : (value) => -(value as number) | 0;
}
