import { randomUUID } from 'node:crypto';
import { SECOND } from '#contracts/platform/time.ts';
import { NULL_KEY, ScriptError, type List } from '../lsl/values.ts';
import { cutToBytes } from './bytes.ts';
import { define, type Functions } from './define-function.ts';
import { Reset, type Script } from './script.ts';
import { INTEGERS } from './vocabulary.ts';

const HOVER_TEXT_BYTES = 254;
const NAME_BYTES = 63;

const elapsed = ({ grid, stopwatch }: Script): number => Math.fround((grid.now() - stopwatch) / SECOND);

function objectDetails({ grid }: Script, key: string, wanted: List): List {
  const object = [...grid.objects].find((candidate) => candidate.key === key);
  if (!object) return [];
  return wanted.map(({ value }) => {
    if (value !== INTEGERS.OBJECT_OWNER) throw new ScriptError('The sandbox knows only OBJECT_OWNER');
    return { type: 'key', value: object.deeded ? NULL_KEY : object.owner };
  });
}

export const objectFunctions: Functions = {
  llGetKey: define([], 'key', ({ object }) => object.key),
  llGetOwner: define([], 'key', ({ object }) => object.owner),
  llGetLinkNumber: define([], 'integer', ({ object }) => object.linkNumber),
  llGetObjectName: define([], 'string', ({ object }) => object.name),
  llSetObjectName: define(
    ['string'],
    'void',
    ({ object }, name) => void (object.name = cutToBytes(name, NAME_BYTES)),
  ),
  llGetPos: define([], 'vector', ({ object }) => object.position),
  llGetRegionName: define([], 'string', ({ object }) => object.region),
  llGetObjectDetails: define(['key', 'list'], 'list', objectDetails),
  llSetText: define(['string', 'vector', 'float'], 'void', ({ object }, text) => {
    object.hoverText = cutToBytes(text, HOVER_TEXT_BYTES);
  }),
  llSetPayPrice: define(['integer', 'list'], 'void', ({ object }, price, buttons) => {
    if (object.linkNumber > 1) return;
    const choices = [price, ...[0, 1, 2, 3].map((index) => buttons[index]?.value ?? INTEGERS.PAY_DEFAULT)];
    object.payAmounts = choices
      .slice(1)
      .map(Number)
      .filter((choice) => choice > 0);
    object.showsPayButtons = choices.some((choice) => choice !== INTEGERS.PAY_HIDE);
  }),
  llGenerateKey: define([], 'key', () => randomUUID()),
  llGetScriptName: define([], 'string', ({ name }) => name),
  llResetScript: define([], 'void', () => {
    throw new Reset();
  }),
  llGetUnixTime: define([], 'integer', ({ grid }) => (grid.now() / SECOND) | 0),
  llGetTime: define([], 'float', elapsed),
  llGetAndResetTime: define([], 'float', (script) => {
    const seconds = elapsed(script);
    script.stopwatch = script.grid.now();
    return seconds;
  }),
  llSetTimerEvent: define(['float'], 'void', (script, seconds) => script.setTimer(seconds)),
  llSleep: define(
    ['float'],
    'void',
    () => undefined,
    (seconds) => seconds,
  ),
};
