import { createHmac } from 'node:crypto';
import { unescape } from 'node:querystring';
import { sha256 } from '#server/platform/crypto.ts';
import { ScriptError } from '../lsl/values.ts';
import { define, type Functions } from './define-function.ts';
import { splitRange } from './ranges.ts';

const HMAC_ALGORITHMS = ['md5', 'sha1', 'sha224', 'sha256', 'sha384', 'sha512'];

/** LSL counts code points. */
const points = (text: string): string[] => Array.from(text);

const percentEncode = (character: string): string =>
  Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&');

export const textFunctions: Functions = {
  llStringLength: define(['string'], 'integer', (_, text) => points(text).length),
  llGetSubString: define(['string', 'integer', 'integer'], 'string', (_, text, start, end) =>
    splitRange(points(text), start, end).inside.join(''),
  ),
  llDeleteSubString: define(['string', 'integer', 'integer'], 'string', (_, text, start, end) =>
    splitRange(points(text), start, end).outside.join(''),
  ),
  llSubStringIndex: define(['string', 'string'], 'integer', (_, text, wanted) => {
    const index = text.indexOf(wanted);
    return index < 0 ? -1 : points(text.slice(0, index)).length;
  }),
  llEscapeURL: define(['string'], 'string', ({ grid }, text) =>
    text.replace(grid.platform.unsafeInUrl, percentEncode),
  ),
  llUnescapeURL: define(['string'], 'string', (_, text) => unescape(text)),
  llSHA256String: define(['string'], 'string', (_, text) => sha256(text)),
  llHMAC: define(['string', 'string', 'string'], 'string', ({ grid }, secret, message, algorithm) => {
    if (!HMAC_ALGORITHMS.includes(algorithm)) throw new ScriptError(`llHMAC has no algorithm ${algorithm}`);
    return createHmac(algorithm, secret).update(message).digest(grid.platform.hmacEncoding);
  }),
};
