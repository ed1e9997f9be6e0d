import peggy from 'peggy';
import { GRAMMAR } from './grammar.ts';
import type { Type, Value } from './values.ts';

export interface Located {
  line: number;
}

export type Expression = Located &
  (
    | { kind: 'literal'; type: Type; value: Value }
    | { kind: 'list'; items: Expression[] }
    | { kind: 'vector'; items: Expression[] }
    | { kind: 'variable'; name: string }
    | { kind: 'axis'; name: string; axis: 0 | 1 | 2 }
    | { kind: 'assign'; name: string; value: Expression }
    | { kind: 'step'; name: string; step: number; yieldsOld: boolean }
    | { kind: 'unary'; operator: string; value: Expression }
    | { kind: 'binary'; operator: string; left: Expression; right: Expression }
    | { kind: 'cast'; type: Type; value: Expression }
    | { kind: 'call'; name: string; args: Expression[] }
  );

export type Statement = Located &
  (
    | { kind: 'declare'; type: Type; name: string; value: Expression | null }
    | { kind: 'block'; body: Statement[] }
    | { kind: 'if'; test: Expression; yes: Statement; no: Statement | null }
    | {
        kind: 'loop';
        start: Expression[];
        test: Expression;
        step: Expression[];
        body: Statement;
        bodyFirst?: true;
      }
    | { kind: 'return'; value: Expression | null }
    | { kind: 'change-state'; name: string }
    | { kind: 'evaluate'; value: Expression }
  );

export type Node<Kind> = Extract<Expression | Statement, { kind: Kind }>;

export interface FunctionNode extends Located {
  name: string;
  returns: Type;
  params: { type: Type; name: string }[];
  body: Statement;
}

export interface ScriptNode {
  variables: Node<'declare'>[];
  functions: FunctionNode[];
  states: (Located & { name: string; handlers: FunctionNode[] })[];
}

export class CompileError extends Error {
  constructor({ line }: Located, message: string) {
    super(`Line ${line}: ${message}`);
  }
}

let parser: peggy.Parser | undefined;

export function parse(source: string): ScriptNode {
  parser ??= peggy.generate(GRAMMAR);
  try {
    return parser.parse(source) as ScriptNode;
  } catch (error) {
    if (error instanceof parser.SyntaxError) throw new CompileError(error.location.start, error.message);
    throw error;
  }
}
