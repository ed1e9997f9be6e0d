import type { Environment } from '../../lsl/machine.ts';
import type { Library } from '../script.ts';
import { CONSTANTS, EVENTS } from '../vocabulary.ts';
import type { LibraryFunction } from './define.ts';
import { httpFunctions } from './http.ts';
import { inventoryFunctions } from './inventory.ts';
import { listFunctions } from './lists.ts';
import { messageFunctions } from './messages.ts';
import { nameFunctions } from './names.ts';
import { objectFunctions } from './object.ts';
import { storageFunctions } from './storage.ts';
import { textFunctions } from './text.ts';

const functions = new Map(
  Object.entries({
    ...httpFunctions,
    ...inventoryFunctions,
    ...listFunctions,
    ...messageFunctions,
    ...nameFunctions,
    ...objectFunctions,
    ...storageFunctions,
    ...textFunctions,
  }),
);

export const ENVIRONMENT: Environment = {
  functions,
  constants: CONSTANTS,
  events: new Map(Object.entries(EVENTS)),
};

export const library: Library = (script) => (name, args) =>
  (functions.get(name) as LibraryFunction).call(script, args);
