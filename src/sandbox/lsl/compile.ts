import { inOrder } from './expressions.ts';
import { burnFuel, type Environment, type Exit, type Machine, type Running } from './machine.ts';
import { Scope, type Names, type OwnFunction } from './scope.ts';
import { alwaysReturns, compileStatement } from './statements.ts';
import { CompileError, parse, type Expression, type FunctionNode } from './syntax.ts';
import { ScriptError, type Value } from './values.ts';

const MAX_CALL_DEPTH = 200;

export type Handler = (machine: Machine, args: Value[]) => Running<Exit>;

export interface Program {
  /** Gives the globals their first values. */
  initialise(machine: Machine): void;
  /** Handlers by state and event. */
  states: ReadonlyMap<string, ReadonlyMap<string, Handler>>;
}

function isSimple(node: Expression): boolean {
  if (node.kind === 'list' || node.kind === 'vector') return node.items.every(isSimple);
  if (node.kind === 'unary') return node.operator === '-' && node.value.kind === 'literal';
  return node.kind === 'literal' || node.kind === 'variable';
}

function compileRoutine(node: FunctionNode, globals: Scope, isHandler: boolean): OwnFunction['run'] {
  const scope = globals.inner({ returns: node.returns, isHandler, slots: 0 });
  for (const { name, type } of node.params) scope.declare(node, name, type);
  const body = compileStatement(node.body, scope);
  if (node.returns !== 'void' && !alwaysReturns(node.body)) {
    throw new CompileError(node, `Not every path through ${node.name} returns a value`);
  }
  return (caller, args) => {
    burnFuel(caller);
    if (caller.depth > MAX_CALL_DEPTH) throw new ScriptError('Stack-Heap Collision');
    return body({ machine: caller.machine, locals: [...args], depth: caller.depth + 1 });
  };
}

function compileHandlers(nodes: FunctionNode[], globals: Scope): Map<string, Handler> {
  const handlers = new Map<string, Handler>();
  for (const node of nodes) {
    const params = globals.names.environment.events.get(node.name);
    if (!params) throw new CompileError(node, `The event ${node.name} is unknown`);
    if (node.returns !== 'void' || node.params.map(({ type }) => type).join() !== params.join()) {
      throw new CompileError(node, `${node.name} takes (${params.join(', ')}) and returns nothing`);
    }
    if (handlers.has(node.name)) throw new CompileError(node, `${node.name} is handled twice`);
    const run = compileRoutine(node, globals, true);
    handlers.set(node.name, (machine, args) => run({ machine, locals: [], depth: 0 }, args));
  }
  return handlers;
}

/** Checks a script's names and types, and turns it into code that can sleep. */
export function compile(source: string, environment: Environment): Program {
  const { variables, functions, states } = parse(source);
  const names: Names = { environment, functions: new Map(), states: new Set() };
  const globals = new Scope(names, { returns: 'void', isHandler: false, slots: 0 });

  for (const state of states) {
    globals.claim(state, state.name);
    names.states.add(state.name);
  }
  // Functions may call each other in any order, so all are declared before any is compiled.
  const bodies: OwnFunction['run'][] = [];
  for (const [index, node] of functions.entries()) {
    globals.claim(node, node.name);
    names.functions.set(node.name, {
      params: node.params.map(({ type }) => type),
      returns: node.returns,
      run: (caller, args) => (bodies[index] as OwnFunction['run'])(caller, args),
    });
  }
  const initialisers = inOrder(
    variables.map((node) => {
      if (node.value && !isSimple(node.value)) throw new CompileError(node, 'A global cannot be computed');
      return compileStatement(node, globals);
    }),
  );
  bodies.push(...functions.map((node) => compileRoutine(node, globals, false)));

  return {
    initialise: (machine) => void initialisers({ machine, locals: [], depth: 0 }).next(),
    states: new Map(states.map(({ name, handlers }) => [name, compileHandlers(handlers, globals)])),
  };
}
