import { randomUUID } from 'node:crypto';
import { NULL_KEY, ScriptError } from '../lsl/values.ts';
import { define, type Functions } from './define-function.ts';
import type { Script } from './script.ts';
import { bucket } from './throttles.ts';
import { INTEGERS } from './vocabulary.ts';

const legacyName = (name: string): string => (name.includes(' ') ? name : `${name} Resident`);

/** Without an answer, no event ever comes. */
export function answerLater({ grid, object }: Script, answer: string | undefined): string {
  const query = randomUUID();
  const deliver = object.expectAnswer();
  if (answer !== undefined)
    grid.clock.after(grid.answerMs, () => deliver({ name: 'dataserver', args: [query, answer] }));
  return query;
}

function requestUserKey(script: Script, name: string): string {
  const { grid, object } = script;
  if (!grid.allows(`look-ups of ${object.owner} in ${object.region}`, () => bucket(20, 1.9))) return NULL_KEY;
  return answerLater(script, grid.avatarNamed(name)?.uuid ?? NULL_KEY);
}

function requestAgentData(script: Script, uuid: string, wanted: number): string {
  const avatar = script.grid.avatars.get(uuid);
  if (wanted === INTEGERS.DATA_ONLINE) return answerLater(script, avatar && (avatar.online ? '1' : '0'));
  if (wanted !== INTEGERS.DATA_NAME)
    throw new ScriptError('The sandbox knows only DATA_NAME and DATA_ONLINE');
  return answerLater(script, avatar && legacyName(avatar.name));
}

export const nameFunctions: Functions = {
  llRequestUserKey: define(['string'], 'key', requestUserKey),
  llRequestAgentData: define(['key', 'integer'], 'key', requestAgentData, 0.1),
  llGetAgentLanguage: define(['key'], 'string', ({ grid }, uuid) => {
    const avatar = grid.avatars.get(uuid);
    return avatar?.online ? (avatar.language ?? 'en') : '';
  }),
  llDetectedKey: define(['integer'], 'key', ({ detected }, index) => detected[index]?.uuid ?? NULL_KEY),
  llDetectedName: define(['integer'], 'string', ({ detected }, index) => {
    const avatar = detected[index];
    return avatar ? legacyName(avatar.name) : NULL_KEY;
  }),
};
