import { explicitCast, itemText } from '../lsl/casts.ts';
import { ZERO, type Item, type List, type ValueOf } from '../lsl/values.ts';
import { define, type Functions, type LibraryFunction } from './define-function.ts';
import { splitRange } from './ranges.ts';

/** Separators and spacers beyond this many are ignored. */
const MAX_SEPARATORS = 8;

function readAs<To extends 'integer' | 'float'>(type: To): LibraryFunction {
  return define(['list', 'integer'], type, (_, list, index) => {
    const item = list.at(index);
    return ((item && explicitCast(item.type, type)?.(item.value)) ?? ZERO[type]) as ValueOf[To];
  });
}

function textAt(list: List, index: number): string {
  const item = list.at(index);
  return item ? itemText(item) : '';
}

function split(text: string, separators: List, spacers: List): Item[] {
  const usable = (list: List): string[] => list.slice(0, MAX_SEPARATORS).map(itemText).filter(Boolean);
  const dropped = usable(separators);
  const marks = [...dropped, ...usable(spacers)].map((mark) => mark.replace(/\W/g, '\\$&'));
  const parts = marks.length > 0 ? text.split(new RegExp(`(${marks.join('|')})`)) : [text];
  return parts
    .filter((part, index) => index % 2 === 0 || !dropped.includes(part))
    .map((value) => ({ type: 'string', value }));
}

const sameItem = (a: Item | undefined, b: Item): boolean => a?.type === b.type && itemText(a) === itemText(b);

export const listFunctions: Functions = {
  llGetListLength: define(['list'], 'integer', (_, list) => list.length),
  llList2String: define(['list', 'integer'], 'string', (_, list, index) => textAt(list, index)),
  llList2Key: define(['list', 'integer'], 'key', (_, list, index) => textAt(list, index)),
  llList2Integer: readAs('integer'),
  llList2Float: readAs('float'),
  llList2List: define(['list', 'integer', 'integer'], 'list', (_, ...range) => splitRange(...range).inside),
  llDeleteSubList: define(
    ['list', 'integer', 'integer'],
    'list',
    (_, ...range) => splitRange(...range).outside,
  ),
  llListFindList: define(['list', 'list'], 'integer', (_, list, wanted) =>
    list.findIndex((_item, start) => wanted.every((item, offset) => sameItem(list[start + offset], item))),
  ),
  llDumpList2String: define(['list', 'string'], 'string', (_, list, glue) => list.map(itemText).join(glue)),
  llParseStringKeepNulls: define(['string', 'list', 'list'], 'list', (_, ...args) => split(...args)),
  llParseString2List: define(['string', 'list', 'list'], 'list', (_, ...args) =>
    split(...args).filter(({ value }) => value !== ''),
  ),
};
