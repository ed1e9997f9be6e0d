import { MINUTE, SECOND } from '#contracts/platform/time.ts';
import { ScriptError } from '../lsl/values.ts';
import { cutToBytes } from './bytes.ts';
import { define, type Functions } from './define-function.ts';
import type { Script } from './script.ts';
import { slidingWindow, weightedWindows } from './throttles.ts';
import { INTEGERS } from './vocabulary.ts';

const IM_BYTES = 1023;
const CHAT_BYTES = 1024;
const URL_CHARACTERS = 255;
const URL_MESSAGE_CHARACTERS = 254;

function instantMessage({ grid, object }: Script, to: string, text: string): void {
  const throttle = `IMs of ${object.owner} in ${object.region}`;
  if (!grid.allows(throttle, () => weightedWindows(2500, 30 * MINUTE))) return;
  grid.deliver(to, { kind: 'im', from: object.name, text: cutToBytes(text, IM_BYTES) });
}

function chat({ grid, object }: Script, to: string, text: string): void {
  grid.deliver(to, { kind: 'chat', from: object.name, text: cutToBytes(text, CHAT_BYTES) });
}

function regionSayTo(script: Script, to: string, channel: number, text: string): void {
  if (channel !== 0) throw new ScriptError('The sandbox has no chat channel but 0');
  const throttle = `chat of ${script.object.owner} to ${to}`;
  if (script.grid.allows(throttle, () => slidingWindow(200, 10 * SECOND))) chat(script, to, text);
}

function loadUrl({ grid, object }: Script, to: string, message: string, url: string): void {
  if (object.deeded || !/^https?:\/\//.test(url)) return;
  const text = message.slice(0, URL_MESSAGE_CHARACTERS);
  grid.deliver(to, { kind: 'url', from: object.name, text, url: url.slice(0, URL_CHARACTERS) });
}

export const messageFunctions: Functions = {
  llInstantMessage: define(['key', 'string'], 'void', instantMessage, 2),
  llRegionSayTo: define(['key', 'integer', 'string'], 'void', regionSayTo),
  llOwnerSay: define(['string'], 'void', (script, text) => chat(script, script.object.owner, text)),
  llLoadURL: define(['key', 'string', 'string'], 'void', loadUrl, 0.1),
  llMessageLinked: define(['integer', 'integer', 'string', 'key'], 'void', ({ object }, link, ...message) => {
    if (link !== INTEGERS.LINK_THIS) throw new ScriptError('The sandbox knows only LINK_THIS');
    object.post({ name: 'link_message', args: [0, ...message] });
  }),
};
