import type { Signature } from '../lsl/machine.ts';
import type { Type, Value, ValueOf } from '../lsl/values.ts';
import type { Script } from './script.ts';
import type { ValuesOf } from './vocabulary.ts';

export interface LibraryFunction extends Signature {
  call(script: Script, args: Value[]): { value: Value; sleep: number };
}

export type Functions = Record<string, LibraryFunction>;

/** Declares a library function. `sleep` is the seconds that it stops its script for afterwards. */
export function define<const Params extends readonly Type[], Returns extends Type>(
  params: Params,
  returns: Returns,
  run: (script: Script, ...args: ValuesOf<Params>) => ValueOf[Returns],
  sleep: number | ((...args: ValuesOf<Params>) => number) = 0,
): LibraryFunction {
  return {
    params,
    returns,
    call(script, values) {
      // The compiler has checked the arguments against `params`.
      const args = values as unknown as ValuesOf<Params>;
      return { value: run(script, ...args), sleep: typeof sleep === 'number' ? sleep : sleep(...args) };
    },
  };
}
