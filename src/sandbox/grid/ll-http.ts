import { randomUUID } from 'node:crypto';
import { MINUTE } from '#contracts/platform/time.ts';
import { itemText } from '../lsl/casts.ts';
import { NULL_KEY, ScriptError, type List } from '../lsl/values.ts';
import { cutToBytes } from './bytes.ts';
import { define, type Functions } from './define-function.ts';
import type { HttpCall } from './grid.ts';
import type { WorldObject } from './object.ts';
import type { Script } from './script.ts';
import { INTEGERS } from './vocabulary.ts';

const BODY_BYTES = { usual: 2048, most: 16_384 };
const MAX_SERVER_ERRORS = 5;
const MAX_HEADER_LENGTH = 253;
const READABLE_TYPE = /^(text\/|application\/(json|xml|javascript|x-www-form-urlencoded|[\w.]+\+xml))/;

function platformHeaders({ grid, key, name, owner, region, position }: WorldObject): Record<string, string> {
  const printable = (text: string): string => text.replace(/[^ -~]/g, '?');
  return {
    'x-secondlife-shard': grid.platform.shard,
    'x-secondlife-region': `${printable(region)} (256000, 256000)`,
    'x-secondlife-owner-name': printable(grid.avatars.get(owner)?.name ?? '(Loading...)'),
    'x-secondlife-owner-key': owner,
    'x-secondlife-object-name': printable(name),
    'x-secondlife-object-key': key,
    'x-secondlife-local-position': `(${position.map((part) => part.toFixed(6)).join(', ')})`,
    'x-secondlife-local-rotation': '(0.000000, 0.000000, 0.000000, 1.000000)',
    'x-secondlife-local-velocity': '(0.000000, 0.000000, 0.000000)',
  };
}

/** Takes only the options that both platforms know, within the stricter one's limits. */
function readOptions(object: WorldObject, options: List): Omit<HttpCall, 'url' | 'body'> & { limit: number } {
  const headers: Record<string, string> = {
    ...platformHeaders(object),
    'content-type': 'text/plain;charset=utf-8',
  };
  let [method, limit] = ['GET', BODY_BYTES.usual];
  const rest = options.map(itemText);
  const next = (): string => rest.shift() ?? '';
  while (rest.length > 0) {
    const option = Number(next());
    if (option === INTEGERS.HTTP_METHOD) method = next();
    else if (option === INTEGERS.HTTP_MIMETYPE) headers['content-type'] = next();
    else if (option === INTEGERS.HTTP_BODY_MAXLENGTH) limit = Math.min(Number(next()), BODY_BYTES.most);
    else if (option === INTEGERS.HTTP_CUSTOM_HEADER) {
      const [name, value] = [next().toLowerCase(), next()];
      if (name in headers || name.length + value.length > MAX_HEADER_LENGTH) {
        throw new ScriptError(`llHTTPRequest cannot send the header ${name}`);
      }
      headers[name] = value;
    } else throw new ScriptError(`llHTTPRequest has no option ${option}`);
  }
  if (!/^(GET|POST|PUT|DELETE)$/.test(method)) throw new ScriptError(`llHTTPRequest cannot ${method}`);
  return { method, headers, limit };
}

function mayRequest(script: Script): boolean {
  const { grid, object } = script;
  script.serverErrors = script.serverErrors.filter((time) => time > grid.now() - MINUTE);
  if (script.serverErrors.length >= MAX_SERVER_ERRORS) {
    grid.reportFault(`Throttled: server errors of ${object.name}`);
    return false;
  }
  return (
    grid.allows(`requests of ${object.key}`, grid.platform.objectRequests) &&
    grid.allows(`requests of ${object.owner} in ${object.region}`, grid.platform.ownerRequests)
  );
}

function request(script: Script, url: string, options: List, body: string): string {
  const { grid, object } = script;
  const { limit, ...parts } = readOptions(object, options);
  if (!mayRequest(script)) return NULL_KEY;
  const call = { url, body, ...parts };
  const id = randomUUID();
  const deliver = object.expectAnswer();
  let open = true;

  const respond = (status: number, whole: string): void => {
    if (!open) return;
    open = false;
    cancelTimeout();
    if (status >= 500) script.serverErrors.push(grid.now());
    if (grid.dropsReply(call)) return;
    const text = cutToBytes(whole, limit);
    const notes = text === whole ? [] : [INTEGERS.HTTP_BODY_TRUNCATED, limit];
    const metadata = notes.map((value) => ({ type: 'integer', value }) as const);
    deliver({ name: 'http_response', args: [id, status, metadata, text] });
  };
  const cancelTimeout = grid.clock.after(grid.platform.httpTimeout, () => respond(499, ''));
  grid.workers((done) => {
    void grid.options
      .network(call)
      .then(
        ({ status, type = 'text/plain', body: text }) =>
          READABLE_TYPE.test(type)
            ? respond(status, text)
            : respond(415, 'Unsupported or unknown Content-Type.'),
        // The grid's proxy answers for a server that does not.
        () => respond(503, ''),
      )
      .finally(done);
  });
  return id;
}

export const httpFunctions: Functions = {
  llHTTPRequest: define(['string', 'list', 'string'], 'key', request),
};
