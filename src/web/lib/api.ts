import type { RouteKey, Wire } from '#contracts/index.ts';
import type { ErrorBody, PathParams } from '#contracts/platform/route.ts';
import { ROUTE_TABLE } from '#contracts/route-table.ts';
import { ApiError } from './api-error.ts';
import { idempotencyKey, markAnswered } from './idempotency.ts';
import { pageLanguage, pickedLanguage } from './messages.ts';
import { clearSession, customerToken, staffToken } from './session.ts';
import { parseStored, type Store } from './store.ts';

type Part<Name extends string, Value> = [Value] extends [never]
  ? unknown
  : object extends Value
    ? { [N in Name]?: Value }
    : { [N in Name]: Value };

interface Extras {
  /** Sends the body as multipart, with these files by field name. */
  files?: Record<string, File[]>;
  onProgress?: (fraction: number) => void;
  /** In place of the stored token. Null sends none. */
  token?: string | null;
  /** From `useAttempt`. */
  attempt?: string;
}

export type Input<Key extends RouteKey> = Part<'params', PathParams<Key>> &
  Part<'query', Wire<Key, 'query'>> &
  Part<'body', Wire<Key, 'body'>> &
  Extras;
export type InputArgs<Key extends RouteKey> =
  object extends Input<Key> ? [input?: Input<Key>] : [input: Input<Key>];
export type Output<Key extends RouteKey> = Wire<Key, 'response'>;

type Fields = Record<string, string | number | boolean | null | undefined>;
export type AnyInput = Extras & { params?: Fields; query?: Fields; body?: Fields };

function present(fields: Fields = {}): [string, string][] {
  return Object.entries(fields).flatMap(([name, value]): [string, string][] =>
    value === undefined || value === null ? [] : [[name, String(value)]],
  );
}

function encode({ body, files = {} }: AnyInput): FormData | Blob | null {
  const attached = Object.entries(files).flatMap(([field, list]) => list.map((file) => ({ field, file })));
  if (attached.length === 0)
    return body ? new Blob([JSON.stringify(body)], { type: 'application/json' }) : null;
  const form = new FormData();
  for (const [name, value] of present(body)) form.append(name, value);
  for (const { field, file } of attached) form.append(field, file);
  return form;
}

/** Over XMLHttpRequest, because `fetch` does not report an upload's progress. */
function send(method: string, url: string, headers: Fields, input: AnyInput): Promise<XMLHttpRequest> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open(method, url);
    for (const [name, value] of present(headers)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => input.onProgress?.(total ? loaded / total : 0);
    request.onloadend = () => resolve(request);
    request.send(encode(input));
  });
}

function sessionFor(key: RouteKey, { params }: AnyInput): Store<string | null> {
  return ROUTE_TABLE[key]?.forCustomer ? customerToken(Number(params?.brandId)) : staffToken;
}

/** The token that a call would be sent with just now. */
export function tokenFor(key: RouteKey, input: AnyInput): string | null {
  return input.token === undefined ? sessionFor(key, input).get() : input.token;
}

/** Calls a route by its contract. A refusal is thrown as an `ApiError`. */
export async function api<Key extends RouteKey>(key: Key, ...[given]: InputArgs<Key>): Promise<Output<Key>> {
  const input = (given ?? {}) as AnyInput;
  const [method = '', pattern = ''] = key.split(' ');
  const path = pattern.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(String(input.params?.[name])),
  );
  const search = new URLSearchParams(present(input.query)).toString();

  const session = sessionFor(key, input);
  const token = tokenFor(key, input);
  const fileNames = Object.values(input.files ?? {}).flatMap((list) =>
    list.map((file) => [file.name, file.size]),
  );
  const identity = ROUTE_TABLE[key]?.idempotent ? JSON.stringify([path, input.body, fileNames]) : undefined;
  const headers = {
    accept: 'application/json',
    'accept-language': pageLanguage.get() && pickedLanguage.get(),
    authorization: token && `Bearer ${token}`,
    'idempotency-key': identity && idempotencyKey(identity, input.attempt),
  };

  const { status, responseText } = await send(method, `/api${path}${search && `?${search}`}`, headers, input);
  if (identity && status > 0 && status < 500) markAnswered(identity);
  if (status >= 200 && status < 300) return parseStored(responseText) as Output<Key>;

  const body = parseStored<ErrorBody>(responseText);
  if (body?.code === 'unauthorized' && token && token === session.get()) {
    if (session === staffToken) clearSession();
    else session.set(null);
  }
  throw new ApiError(status, body);
}
