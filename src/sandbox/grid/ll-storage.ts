import { define, type Functions } from './define-function.ts';
import type { WorldObject } from './object.ts';

const CAPACITY = 131_072;
const RESULT = { ok: 0, noMemory: 1, noName: 2, notFound: 4, noUpdate: 5 };

function write(object: WorldObject, name: string, value: string): number {
  const data = object.linksetData;
  if (name === '') return RESULT.noName;
  if (value === '' && !data.has(name)) return RESULT.notFound;
  if (data.get(name) === value) return RESULT.noUpdate;
  if (Buffer.byteLength([...new Map(data).set(name, value)].flat().join('')) > CAPACITY && value !== '') {
    return RESULT.noMemory;
  }
  if (value === '') data.delete(name);
  else data.set(name, value);
  object.grid.options.onLinksetData?.(object);
  return RESULT.ok;
}

export const storageFunctions: Functions = {
  llLinksetDataRead: define(['string'], 'string', ({ object }, name) => object.linksetData.get(name) ?? ''),
  llLinksetDataWrite: define(['string', 'string'], 'integer', ({ object }, name, value) =>
    write(object, name, value),
  ),
  llLinksetDataAvailable: define(
    [],
    'integer',
    ({ object }) => CAPACITY - Buffer.byteLength([...object.linksetData].flat().join('')),
  ),
  llLinksetDataDelete: define(['string'], 'integer', ({ object }, name) => write(object, name, '')),
};
