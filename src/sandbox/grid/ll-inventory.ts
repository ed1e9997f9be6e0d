import { MINUTE } from '#contracts/platform/time.ts';
import { NULL_KEY, ScriptError } from '../lsl/values.ts';
import { cutToBytes } from './bytes.ts';
import { define, type Functions } from './define-function.ts';
import { FULL_PERMISSIONS, type InventoryItem } from './items.ts';
import { answerLater } from './ll-names.ts';
import type { Script } from './script.ts';
import { slidingWindow } from './throttles.ts';
import { EOF, INTEGERS } from './vocabulary.ts';

const LINE_BYTES = 1024;

function requireItem({ object }: Script, name: string): InventoryItem {
  const item = object.items.get(name);
  if (!item) throw new ScriptError(`Missing inventory item '${name}'`);
  return item;
}

function namesOf({ object }: Script, wanted: number): string[] {
  return [...object.items].flatMap(([name, { type }]) => (type === wanted ? [name] : [])).sort();
}

function assetOf({ object }: Script, name: string): string {
  const item = object.items.get(name);
  return item?.permissions === FULL_PERMISSIONS ? item.asset : NULL_KEY;
}

function permissionsOf(script: Script, name: string, mask: number): number {
  if (mask !== INTEGERS.MASK_OWNER) throw new ScriptError('The sandbox knows only MASK_OWNER');
  return requireItem(script, name).permissions;
}

function notecardLine(script: Script, name: string, index: number): string {
  const { asset, lines } = requireItem(script, name);
  if (asset === NULL_KEY) throw new ScriptError(`Couldn't find notecard ${name}`);
  return answerLater(script, lines && cutToBytes(lines[index] ?? EOF, LINE_BYTES));
}

function give(script: Script, to: string, name: string): void {
  const { grid, object } = script;
  const { permissions } = requireItem(script, name);
  if (!(permissions & INTEGERS.PERM_TRANSFER)) throw new ScriptError(`'${name}' cannot be transferred`);
  if (!grid.allows(`gifts of ${object.owner} in ${object.region}`, () => slidingWindow(2500, 30 * MINUTE)))
    return;
  if (!(permissions & INTEGERS.PERM_COPY)) object.setItem(name);
  grid.deliver(to, { kind: 'inventory', from: object.name, text: name });
}

export const inventoryFunctions: Functions = {
  llGetInventoryNumber: define(['integer'], 'integer', (script, type) => namesOf(script, type).length),
  llGetInventoryName: define(
    ['integer', 'integer'],
    'string',
    (script, type, index) => namesOf(script, type)[index] ?? '',
  ),
  llGetInventoryType: define(
    ['string'],
    'integer',
    ({ object }, name) => object.items.get(name)?.type ?? INTEGERS.INVENTORY_NONE,
  ),
  llGetInventoryKey: define(['string'], 'key', assetOf),
  llGetInventoryPermMask: define(['string', 'integer'], 'integer', permissionsOf),
  llGetNotecardLine: define(['string', 'integer'], 'key', notecardLine, 0.1),
  llGiveInventory: define(['key', 'string'], 'void', give, 2),
};
