import { explicitCast, implicitCast } from './casts.ts';
import type { Code, Frame, Running } from './machine.ts';
import { binaryOperation, unaryOperation } from './operators.ts';
import type { Scope } from './scope.ts';
import { CompileError, type Expression, type Node } from './syntax.ts';
import type { Type, Value, Vector } from './values.ts';

export interface Typed {
  type: Type;
  run: Code<Value>;
}

export function immediate<Result>(compute: (frame: Frame) => Result): Code<Result> {
  // oxlint-disable-next-line require-yield -- It never sleeps, but is run like code that may.
  return function* (frame) {
    return compute(frame);
  };
}

export function andThen<From, To>(code: Code<From>, next: (value: From, frame: Frame) => To): Code<To> {
  return function* (frame) {
    return next(yield* code(frame), frame);
  };
}

export function inOrder<Result>(codes: Code<Result>[]): Code<Result[]> {
  return function* (frame) {
    const results: Result[] = [];
    for (const code of codes) results.push(yield* code(frame));
    return results;
  };
}

/** Compiles an expression whose value must be usable as `type`. */
export function compileAs(node: Expression, type: Type, scope: Scope): Code<Value> {
  const found = compileExpression(node, scope);
  const convert = implicitCast(found.type, type);
  if (!convert) throw new CompileError(node, `Expected ${type}, found ${found.type}`);
  return found.type === type ? found.run : andThen(found.run, convert);
}

function compileList({ items }: Node<'list'>, scope: Scope): Typed {
  const codes = items.map((item) => {
    const { type, run } = compileExpression(item, scope);
    if (type === 'list' || type === 'void') throw new CompileError(item, `A list cannot hold ${type}`);
    return andThen(run, (value) => ({ type, value }));
  });
  return { type: 'list', run: inOrder(codes) };
}

function compileStep(node: Node<'step'>, scope: Scope): Typed {
  const { type, read, write } = scope.findWritable(node, node.name);
  const add = binaryOperation('+', type, 'integer');
  if (!add || type === 'list') throw new CompileError(node, `${node.name} is not a number`);
  const run = immediate((frame) => {
    const old = read(frame);
    write(frame, add.apply(old, node.step));
    return node.yieldsOld ? old : read(frame);
  });
  return { type, run };
}

function compileBinary(node: Node<'binary'>, scope: Scope): Typed {
  const [left, right] = [compileExpression(node.left, scope), compileExpression(node.right, scope)];
  const operation = binaryOperation(node.operator, left.type, right.type);
  if (!operation) throw new CompileError(node, `There is no ${left.type} ${node.operator} ${right.type}`);
  return {
    type: operation.type,
    // Both sides always run, and the right one first.
    *run(frame): Running<Value> {
      const second = yield* right.run(frame);
      return operation.apply(yield* left.run(frame), second);
    },
  };
}

function compileCall(node: Node<'call'>, scope: Scope): Typed {
  const own = scope.names.functions.get(node.name);
  const signature = own ?? scope.names.environment.functions.get(node.name);
  if (!signature) throw new CompileError(node, `The function ${node.name} is unknown`);
  const { params, returns } = signature;
  if (node.args.length !== params.length) {
    throw new CompileError(node, `${node.name} takes (${params.join(', ')})`);
  }
  const args = inOrder(node.args.map((arg, index) => compileAs(arg, params[index] ?? 'void', scope)));
  return {
    type: returns,
    *run(frame): Running<Value> {
      const values = yield* args(frame);
      if (own) return (yield* own.run(frame, values))?.value;
      const { value, sleep } = frame.machine.callLibrary(node.name, values);
      if (sleep > 0) yield sleep;
      return value;
    },
  };
}

export function compileExpression(node: Expression, scope: Scope): Typed {
  switch (node.kind) {
    case 'literal':
      return { type: node.type, run: immediate(() => node.value) };
    case 'list':
      return compileList(node, scope);
    case 'vector': {
      const parts = inOrder(node.items.map((item) => compileAs(item, 'float', scope)));
      return { type: 'vector', run: andThen(parts, ([x, y, z]) => [x, y, z] as Vector) };
    }
    case 'variable': {
      const { type, read } = scope.find(node, node.name);
      return { type, run: immediate(read) };
    }
    case 'axis': {
      const { type, read } = scope.findWritable(node, node.name);
      if (type !== 'vector') throw new CompileError(node, `${node.name} is not a vector`);
      return { type: 'float', run: immediate((frame) => (read(frame) as Vector)[node.axis]) };
    }
    case 'assign': {
      const { type, write } = scope.findWritable(node, node.name);
      const run = andThen(compileAs(node.value, type, scope), (value, frame) => {
        write(frame, value);
        return value;
      });
      return { type, run };
    }
    case 'step':
      return compileStep(node, scope);
    case 'unary': {
      const { type, run } = compileExpression(node.value, scope);
      const apply = unaryOperation(node.operator, type);
      if (!apply) throw new CompileError(node, `There is no ${node.operator}${type}`);
      return { type, run: andThen(run, apply) };
    }
    case 'binary':
      return compileBinary(node, scope);
    case 'cast': {
      const { type, run } = compileExpression(node.value, scope);
      const convert = explicitCast(type, node.type);
      if (!convert) throw new CompileError(node, `There is no cast from ${type} to ${node.type}`);
      return { type: node.type, run: andThen(run, convert) };
    }
    case 'call':
      return compileCall(node, scope);
  }
}
