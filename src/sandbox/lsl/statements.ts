import { andThen, compileAs, compileExpression, immediate, inOrder } from './expressions.ts';
import { burnFuel, type Code, type Exit } from './machine.ts';
import type { Scope } from './scope.ts';
import { CompileError, type Expression, type Node, type Statement } from './syntax.ts';
import { isTrue, ZERO } from './values.ts';

function compileTest(node: Expression, scope: Scope): Code<boolean> {
  const { type, run } = compileExpression(node, scope);
  if (type === 'void') throw new CompileError(node, 'A condition needs a value');
  // Second Life asks whether it is a valid key, and OpenSimulator only whether it is empty.
  if (type === 'key') throw new CompileError(node, 'A key as a condition is not portable');
  return andThen(run, (value) => isTrue(type, value));
}

function compileDeclaration(node: Node<'declare'>, scope: Scope): Code<Exit> {
  const initial = node.value ? compileAs(node.value, node.type, scope) : immediate(() => ZERO[node.type]);
  const { write } = scope.declare(node, node.name, node.type);
  return andThen(initial, (value, frame) => {
    write(frame, value);
    return undefined;
  });
}

function compileBlock({ body }: Node<'block'>, scope: Scope): Code<Exit> {
  const codes = body.map((statement) => compileStatement(statement, scope));
  return function* (frame) {
    for (const code of codes) {
      const exit = yield* code(frame);
      if (exit) return exit;
    }
    return undefined;
  };
}

function compileIf(node: Node<'if'>, scope: Scope): Code<Exit> {
  const test = compileTest(node.test, scope);
  const yes = compileStatement(node.yes, scope);
  const no = node.no ? compileStatement(node.no, scope) : immediate(() => undefined);
  return function* (frame) {
    return yield* ((yield* test(frame)) ? yes : no)(frame);
  };
}

function compileLoop(node: Node<'loop'>, scope: Scope): Code<Exit> {
  const start = inOrder(node.start.map((part) => compileExpression(part, scope).run));
  const step = inOrder(node.step.map((part) => compileExpression(part, scope).run));
  const test = compileTest(node.test, scope);
  const body = compileStatement(node.body, scope);
  return function* (frame) {
    yield* start(frame);
    for (let again = node.bodyFirst ?? (yield* test(frame)); again; again = yield* test(frame)) {
      burnFuel(frame);
      const exit = yield* body(frame);
      if (exit) return exit;
      yield* step(frame);
    }
    return undefined;
  };
}

function compileReturn(node: Node<'return'>, scope: Scope): Code<Exit> {
  const { returns } = scope.routine;
  if (node.value) return andThen(compileAs(node.value, returns, scope), (value) => ({ value }));
  if (returns !== 'void') throw new CompileError(node, `Expected ${returns} after return`);
  return immediate(() => ({}));
}

export function compileStatement(node: Statement, scope: Scope): Code<Exit> {
  switch (node.kind) {
    case 'declare':
      return compileDeclaration(node, scope);
    case 'block':
      return compileBlock(node, scope.inner());
    case 'if':
      return compileIf(node, scope);
    case 'loop':
      return compileLoop(node, scope);
    case 'return':
      return compileReturn(node, scope);
    case 'change-state':
      if (!scope.routine.isHandler) throw new CompileError(node, 'Only an event can change the state');
      if (!scope.names.states.has(node.name)) throw new CompileError(node, `There is no state ${node.name}`);
      return immediate(() => ({ state: node.name }));
    case 'evaluate':
      return andThen(compileExpression(node.value, scope).run, () => undefined);
  }
}

export function alwaysReturns(node: Statement | null | undefined): boolean {
  if (node?.kind === 'block') return alwaysReturns(node.body.at(-1));
  if (node?.kind === 'if') return alwaysReturns(node.yes) && alwaysReturns(node.no);
  return node?.kind === 'return';
}
