import type { Environment } from '../lsl/machine.ts';
import type { LibraryFunction } from './define-function.ts';
import { httpFunctions } from './ll-http.ts';
import { inventoryFunctions } from './ll-inventory.ts';
import { listFunctions } from './ll-lists.ts';
import { messageFunctions } from './ll-messages.ts';
import { moneyFunctions } from './ll-money.ts';
import { nameFunctions } from './ll-names.ts';
import { objectFunctions } from './ll-object.ts';
import { storageFunctions } from './ll-storage.ts';
import { textFunctions } from './ll-text.ts';
import type { Library } from './script.ts';
import { CONSTANTS, EVENTS } from './vocabulary.ts';

const functions = new Map(
  Object.entries({
    ...httpFunctions,
    ...inventoryFunctions,
    ...listFunctions,
    ...messageFunctions,
    ...moneyFunctions,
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
