import type { Environment, Exit, Frame, Running, Signature } from './machine.ts';
import { CompileError, type Located } from './syntax.ts';
import type { Type, Value } from './values.ts';

export interface Variable {
  type: Type;
  read: (frame: Frame) => Value;
  /** Absent for a constant. */
  write?: (frame: Frame, value: Value) => void;
}

export interface OwnFunction extends Signature {
  run(caller: Frame, args: Value[]): Running<Exit>;
}

/** What the whole script declares. */
export interface Names {
  environment: Environment;
  functions: Map<string, OwnFunction>;
  states: Set<string>;
}

/** The function or event handler being compiled. */
export interface Routine {
  returns: Type;
  isHandler: boolean;
  slots: number;
}

export class Scope {
  private readonly variables = new Map<string, Variable>();

  constructor(
    readonly names: Names,
    readonly routine: Routine,
    private readonly parent?: Scope,
  ) {}

  inner(routine: Routine = this.routine): Scope {
    return new Scope(this.names, routine, this);
  }

  /** Refuses a name that LSL reserves, or that this scope has given out. */
  claim(at: Located, name: string): void {
    const { environment, functions, states } = this.names;
    const reserved = [environment.functions, environment.constants, environment.events];
    const taken = this.parent ? [this.variables] : [this.variables, functions, states];
    if ([...reserved, ...taken].some((names) => names.has(name))) {
      throw new CompileError(at, `The name ${name} is already in use`);
    }
  }

  declare(at: Located, name: string, type: Type): Required<Variable> {
    this.claim(at, name);
    const slot = this.routine.slots++;
    const store = (frame: Frame): Value[] => (this.parent ? frame.locals : frame.machine.globals);
    const variable: Required<Variable> = {
      type,
      read: (frame) => store(frame)[slot],
      write: (frame, value) => void (store(frame)[slot] = value),
    };
    this.variables.set(name, variable);
    return variable;
  }

  find(at: Located, name: string): Variable {
    const variable = this.variables.get(name) ?? this.parent?.find(at, name);
    if (variable) return variable;
    const constant = this.names.environment.constants.get(name);
    if (!constant) throw new CompileError(at, `${name} is not defined`);
    return { type: constant.type, read: () => constant.value };
  }

  findWritable(at: Located, name: string): Required<Variable> {
    const { write, ...variable } = this.find(at, name);
    if (!write) throw new CompileError(at, `${name} is a constant`);
    return { ...variable, write };
  }
}
